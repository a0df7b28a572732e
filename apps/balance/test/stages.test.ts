import { content } from '@deadhead/content';
import { createRules, MINUTE_MS, parseSave } from '@deadhead/sim';
import { expect, it } from 'vitest';
import { createStageSave } from '../src/stages.ts';
import { loadStageSave, MAX_STAGE_TIMEOUT_MS } from './stage-cache.ts';

const rules = createRules(content);

it.each(['tutorial', 'office', 'day3'])(
  'creates a %s save that parses and ends at the current time',
  (stage) => {
    const beforeMs = Date.now();
    const save = createStageSave(stage);
    expect(parseSave(rules, JSON.stringify(save))).toEqual({ ok: true, save });
    expect(save.state.nowMs).toBeGreaterThan(beforeMs - MINUTE_MS);
    expect(save.state.nowMs).toBeLessThanOrEqual(Date.now());
  },
);

it(
  'creates a max save with every bay, the last Office level and a full logbook',
  () => {
    // The client's tests use the same seed and date, so the game is played once.
    const { state, logbook } = loadStageSave('max', 1, Date.UTC(2027, 0, 5, 12));
    const { maxBays, logbookEntries } = content.tuning.company;
    const bayCount = content.ports.reduce((sum, port) => sum + (port.maxBays ?? maxBays), 0);
    expect(state.ships).toHaveLength(bayCount);
    expect(state.pilots.filter(({ mode }) => mode === 'manual')).toEqual([state.pilots[0]]);
    expect(state.officeLevel).toBe(3);
    expect(state.endings).not.toEqual([]);
    expect(logbook).toHaveLength(logbookEntries);
  },
  MAX_STAGE_TIMEOUT_MS,
);
