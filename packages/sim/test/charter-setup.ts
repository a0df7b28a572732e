import { DAY_MS, execute, takeEntries } from '../src/index.ts';
import type { Charter, CharterOffer, Game, Pilot } from '../src/index.ts';
import { createLineDraft, createShuttleDraft } from '../src/queries/index.ts';
import { createBusyGame, createIndependentCrew, executeOrThrow } from './setup.ts';

/** Adds an offer. The default is 10 t of mail an hour from Earth to Mars at 200 cr, for 48 hours. */
export function addOffer(game: Game, fields: Partial<CharterOffer> = {}): CharterOffer {
  const { state } = game;
  const offer = {
    id:
      Math.max(
        -1,
        ...[...state.charterOffers, ...state.charters]
          .map(({ id }) => id)
          .filter((id) => id < 1_000),
      ) + 1,
    clientId: 'guild',
    kindId: 'regular',
    shortageId: null,
    originId: 'earth',
    destinationId: 'mars',
    goodId: 'mail',
    classId: 'standard',
    tier: 0,
    longHaul: 0,
    condition: null,
    supplyTPerHour: 10,
    payPerT: 200,
    termHours: 48,
    quotaT: 200,
    bonus: 5_000,
    opensMs: state.nowMs,
    expiresMs: state.nowMs + DAY_MS,
    ...fields,
  };
  state.charterOffers.push(offer);
  return offer;
}

export function addCharter(game: Game, fields: Partial<CharterOffer> = {}): Charter {
  executeOrThrow(game, { type: 'acceptCharter', charterId: addOffer(game, fields).id });
  return game.state.charters.at(-1);
}

/** Saves a line through `portIds`, with no wait at any stop unless `waitMinutes` is given. */
export function addLine(
  game: Game,
  portIds: string[],
  pilots: Pilot[],
  { waitMinutes = 0, ...fields } = {},
) {
  executeOrThrow(game, {
    type: 'saveLine',
    ...createLineDraft(game, portIds),
    stops: portIds.map((portId) => ({ portId, waitMinutes })),
    pilotIds: pilots.map(({ id }) => id),
    ...fields,
  });
  return game.state.lines.at(-1);
}

/** An Independent Freighter at Earth, with HQs at Earth, the Moon, Mars and Ceres. Its pilot has no skills. */
export function createLineCrew(options: Parameters<typeof createIndependentCrew>[0] = {}) {
  return createIndependentCrew({
    modelId: 'freighter',
    bays: ['earth', 'moon', 'mars', 'ceres'],
    ...options,
  });
}

/** `createBusyGame`, with every drawn offer accepted and a shuttle for each that has a free pilot. */
export function createCharteredGame(seed = 1): Game {
  const game = createBusyGame(seed);
  game.state.reputation.guild = 100;
  // The Office was bought before the fleet, so the day's offers are drawn again for it.
  game.state.charterOffers = [];
  game.state.officeLevel = 0;
  for (let level = 0; level < 3; level++) executeOrThrow(game, { type: 'buyOffice' });
  for (const { id: charterId } of [...game.state.charterOffers]) {
    executeOrThrow(game, { type: 'acceptCharter', charterId });
    const draft = createShuttleDraft(game, charterId);
    if (draft) execute(game, { type: 'saveLine', ...draft });
  }
  takeEntries(game);
  return game;
}
