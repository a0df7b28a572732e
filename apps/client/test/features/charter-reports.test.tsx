import { content } from '@deadhead/content';
import { advance, copyGame, HOUR_MS, openGame, takeEntries } from '@deadhead/sim';
import { listMilestones } from '@deadhead/sim/queries';
import { expect, test } from 'vitest';
import {
  addCharter,
  addLine,
  createLineCrew,
} from '../../../../packages/sim/test/charter-setup.ts';
import { filterEntries } from '../../src/features/logbook/filters.ts';
import { listEntryFlashes } from '../../src/features/moments/flashes.tsx';
import { rules } from '../company.ts';
import { createWorkingSave } from '../working-save.ts';

const client = content.clients[0]!;
const terms = {
  clientId: client.id,
  goodId: content.goods.find(({ classId }) => classId === 'standard')!.id,
  supplyTPerHour: 50,
  quotaT: 20,
};

/** One of two Independent pilots flies a line for two hours, with a charter on its first leg. */
function runLine() {
  const game = openGame(rules, createWorkingSave('office').state);
  const pilot = game.state.pilots.find(({ mode }) => mode === 'independent')!;
  addCharter(game, { ...terms, destinationId: 'moon' });
  const line = addLine(game, ['earth', 'moon'], [pilot]);
  takeEntries(game);
  const before = copyGame(game);
  advance(game, game.state.nowMs + 2 * HOUR_MS);
  return { before, game, line, pilot, entries: takeEntries(game) };
}

test('a met quota is announced once, with its bonus and the slot that it unlocks', () => {
  const { before, game, entries } = runLine();
  const flashes = listEntryFlashes(before, game, entries).filter(({ title }) =>
    title.includes(client.name),
  );
  expect(flashes).toMatchObject([
    { credits: 5_000, detail: expect.stringContaining('hold 3 charters') },
  ]);
});

test("the Logbook's line filter keeps only the deliveries flown on that line", () => {
  const { entries, line, pilot } = runLine();
  const listPilotIds = (lineId?: number) =>
    new Set(
      filterEntries(entries, {
        pilotId: undefined,
        lineId,
        kind: 'all',
        fromMs: -Infinity,
        fromSeq: 0,
        toSeq: Infinity,
      }).flatMap((entry) => (entry.kind === 'delivery' ? entry.pilotId : [])),
    );
  expect(listPilotIds().size).toBeGreaterThan(1);
  expect([...listPilotIds(line.id)]).toEqual([pilot.id]);
});

test('the closed-loop milestone needs a charter on every leg', () => {
  const { game, pilot } = createLineCrew();
  game.state.reputation.guild = 100;
  const hasMilestone = () => listMilestones(game).some((milestone) => 'closedLoop' in milestone);
  addLine(game, ['earth', 'mars', 'moon'], [pilot]);
  addCharter(game, { originId: 'earth', destinationId: 'mars' });
  addCharter(game, { originId: 'mars', destinationId: 'moon' });
  expect(hasMilestone()).toBe(false);
  addCharter(game, { originId: 'moon', destinationId: 'earth' });
  expect(hasMilestone()).toBe(true);
});
