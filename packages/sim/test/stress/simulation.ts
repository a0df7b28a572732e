import {
  advance,
  ClockError,
  copyGame,
  createRng,
  DAY_MS,
  execute,
  findStateProblem,
  foundCompany,
  getRandomInt,
  holdContracts,
  HOUR_MS,
  MINUTE_MS,
  openGame,
  parseSave,
  pickRandom,
  plan,
  readClock,
  rollPercent,
  SECOND_MS,
  takeEntries,
  toSave,
} from '../../src/index.ts';
import { findPilot, findShip, getPortState } from '../../src/queries/index.ts';
import type { Entry, Game, Rng, Rules, Ship, State } from '../../src/index.ts';
import { entrySchema } from '../../src/model/entry-schema.ts';
import { CharterAudit } from './charter-audit.ts';
import { createRandomCommand } from './random-player.ts';
import { isDeepEqual, assertRoundTrip, storeState } from './store.ts';

const FIRST_START_MS = Date.UTC(2026, 0, 1);
const YEAR_MS = 365 * DAY_MS;
const MAX_KEPT_ENTRIES = 40;

function assertInvariant(condition: boolean, message: string): asserts condition {
  if (!condition) throw new Error(message);
}

/**
 * Plays random commands with injected clock and storage faults, and checks invariants after every
 * step.
 */
export class Simulation {
  game: Game;
  /** Occurrences of each kind of step, command, refusal and logbook entry. */
  readonly occurrenceCounts = new Map<string, number>();
  readonly #rng: Rng;
  readonly #stored: State;
  logbook: Entry[] = [];
  #deviceMs: number;
  /** Offset introduced by the current clock reset, or 0. */
  #resetByMs = 0;
  /** Independent accounting, computed only from stored entries and departures. */
  #balance = 0;
  #undelivered = 0;
  readonly #charterAudit = new CharterAudit();
  readonly #takenIds = new Set<string>();
  /** Contract ids of the loads that departed during this step. */
  #departed: string[][] = [];

  /** Continues from `game` if given; otherwise founds a new company. */
  constructor(rules: Rules, seed: number, game?: Game) {
    this.#rng = createRng(seed, 'simulation');
    const nowMs = FIRST_START_MS + getRandomInt(this.#rng, 0, 30 * DAY_MS);
    this.game = game ?? foundCompany(rules, { companyId: 'stress', name: 'Stress', seed, nowMs });
    const { state } = this.game;
    this.#deviceMs = state.nowMs - state.clockOffsetMs;
    this.#stored = copyGame(this.game).state;
    this.#balance = state.credits;
    this.#undelivered = this.#countJobsInFlight();
  }

  run(steps: number): this {
    for (let step = 0; step < steps; step++) {
      try {
        this.#runStep();
      } catch (cause) {
        throw new Error(`Step ${step}: ${String(cause)}`, { cause });
      }
    }
    return this;
  }

  #record(key: string): void {
    this.occurrenceCounts.set(key, (this.occurrenceCounts.get(key) ?? 0) + 1);
  }

  #runStep(): void {
    const roll = this.#rng() * 100;
    let expectsNoChange = false;
    if (roll < 80) expectsNoChange = !this.#runCommand();
    else if (roll < 97.5) this.#advanceClock();
    else if (roll < 97.9) this.#toggleClockReset();
    else if (roll < 98) expectsNoChange = this.#isLateDateRefused();
    else if (roll < 98.5) this.#setClockBack();
    else if (roll < 99.7) this.#holdRandomContracts();
    else return this.#reloadSave('reload');

    if (!expectsNoChange && rollPercent(this.#rng, 0.5)) return this.#reloadSave('failed write');
    const hasChanged = storeState(this.#stored, this.game.state);
    assertInvariant(
      !expectsNoChange || (!hasChanged && this.game.entries.length === 0),
      'A refusal changed the state or logbook',
    );
    this.#checkInvariants(hasChanged);
  }

  /** Returns true if the command was accepted. */
  #runCommand(): boolean {
    const { game } = this;
    const command = createRandomCommand(game, this.#rng);
    const before = game.state.credits;
    const quoted = plan(game, command);
    const result = execute(game, command);
    assertInvariant(
      quoted.ok === result.ok,
      `${command.type} has different results from plan and execute`,
    );
    if (!quoted.ok) {
      this.#record(`refused ${quoted.refusal.code}`);
      return false;
    }
    this.#record(`accepted ${command.type}`);
    assertInvariant(
      before - game.state.credits === quoted.quote.price,
      `${command.type} cost a different amount from quote.price`,
    );
    if (command.type === 'dispatch') this.#recordDeparture(findShip(game, command.shipId));
    return true;
  }

  #recordDeparture(ship: Ship | undefined): void {
    if (ship?.trip?.kind === 'job') this.#departed.push(ship.trip.contracts.map(({ id }) => id));
  }

  #advanceClock(): void {
    const roll = this.#rng() * 1_000;
    const maxDurationMs =
      roll < 400
        ? 30 * SECOND_MS
        : roll < 900
          ? 6 * MINUTE_MS
          : roll < 990
            ? HOUR_MS
            : roll < 999
              ? 10 * HOUR_MS
              : 10 * DAY_MS;
    this.#deviceMs += getRandomInt(this.#rng, 0, maxDurationMs);
    this.#catchUp();
  }

  #setClockBack(): void {
    this.#deviceMs -= getRandomInt(this.#rng, 1, 2 * DAY_MS);
    if (rollPercent(this.#rng, 50)) {
      this.#record('clock set back');
      return this.#catchUp();
    }
    // An open page also has a monotonic measure of elapsed time.
    this.#record('clock set back in play');
    const elapsedMs = getRandomInt(this.#rng, 0, 10 * MINUTE_MS);
    const stopwatchMs = this.game.state.nowMs + elapsedMs;
    this.#deviceMs += elapsedMs;
    this.#catchUp(stopwatchMs);
    assertInvariant(
      this.game.state.nowMs > stopwatchMs - MINUTE_MS,
      'state.nowMs lags stopwatchMs by a minute or more',
    );
  }

  /** Alternates between resetting the device clock to 1970 and correcting it. */
  #toggleClockReset(): void {
    this.#record(this.#resetByMs ? 'clock corrected' : 'clock reset');
    const byMs = this.#resetByMs ? -this.#resetByMs : this.#deviceMs;
    this.#resetByMs += byMs;
    this.#deviceMs -= byMs;
    this.#catchUp();
  }

  #isLateDateRefused(): true {
    try {
      readClock(this.game.state, Date.UTC(getRandomInt(this.#rng, 2200, 9999), 0));
    } catch (error) {
      if (!(error instanceof ClockError)) throw error;
      this.#record('clock out of range');
      return true;
    }
    throw new Error('readClock accepted an out-of-range date');
  }

  #catchUp(stopwatchMs?: number): void {
    const { game } = this;
    const { state } = game;
    const nowMs = readClock(state, this.#deviceMs, stopwatchMs);
    assertInvariant(nowMs >= state.nowMs, 'readClock returned a time before state.nowMs');
    assertInvariant(nowMs < state.nowMs + YEAR_MS, 'A clock correction counted as an absence');
    let balance = state.credits;
    let balanceBeforeSale = Infinity;
    const maxEvents = pickRandom(this.#rng, [5, 100, Infinity]);
    for (let done = false; !done;) {
      ({ done } = advance(game, nowMs, {
        maxEvents,
        onEvent: (due) => {
          if ('pilot' in due) this.#recordDeparture(findShip(game, due.pilot.shipId));
        },
      }));
    }
    assertInvariant(state.nowMs === nowMs, 'advance stopped before nowMs');
    for (const entry of game.entries) {
      balance += entry.credits;
      if (entry.kind === 'refit' || entry.kind === 'ship') {
        this.#record(`queued ${entry.kind} purchase`);
        assertInvariant(
          balance >= Math.min(state.spendingFloor, balanceBeforeSale),
          'A queued ship order breached spendingFloor',
        );
      }
      // A replacement that returns money is allowed below the floor.
      balanceBeforeSale = entry.kind === 'sale' ? balance - entry.credits : Infinity;
      if (entry.kind !== 'fuel' || findPilot(game, entry.pilotId)?.mode !== 'independent') continue;
      this.#record('independent fuel purchase');
      assertInvariant(
        balance >= state.spendingFloor && entry.source === 'pump',
        'An Independent fuel purchase breached spendingFloor or used emergency fuel',
      );
    }
  }

  #holdRandomContracts(): void {
    const { contracts } = getPortState(
      this.game,
      pickRandom(this.#rng, this.game.state.ships).portId,
    );
    holdContracts(
      this.game,
      contracts.filter(() => rollPercent(this.#rng, 20)).map(({ id }) => id),
    );
  }

  /** Discards unstored changes, and reopens the stored save with `parseSave`. */
  #reloadSave(reason: string): void {
    this.#record(reason);
    const { rules } = this.game;
    const save = toSave(rules, this.#stored, this.logbook);
    const opened = parseSave(rules, JSON.stringify(save));
    if (!opened.ok) throw new Error(`The save does not open: ${JSON.stringify(opened.problem)}`);
    assertInvariant(isDeepEqual(opened.save, save), 'Opening the save changed it');
    this.game = openGame(rules, opened.save.state);
    this.#departed = [];
    this.#checkInvariants(true);
  }

  #countJobsInFlight(): number {
    let jobs = 0;
    for (const { trip } of this.game.state.ships) if (trip?.kind === 'job') jobs++;
    return jobs;
  }

  #checkInvariants(hasChanged: boolean): void {
    const { state } = this.game;
    for (const load of this.#departed.splice(0)) {
      this.#undelivered++;
      for (const id of load) {
        assertInvariant(!this.#takenIds.has(id), `Contract ${id} was taken twice`);
        this.#takenIds.add(id);
      }
    }
    for (const entry of takeEntries(this.game)) {
      this.#record(`entry ${entry.kind}`);
      if ('line' in entry)
        this.#record('charterT' in entry ? 'charter cargo on a line' : 'line leg');
      if (entry.kind === 'charter') this.#record(`charter ${entry.status}`);
      this.#charterAudit.checkEntry(entry);
      this.#balance += entry.credits;
      if (entry.kind === 'delivery') this.#undelivered--;
      if (this.logbook.push(assertRoundTrip(entrySchema, entry)) > MAX_KEPT_ENTRIES)
        this.logbook.shift();
    }
    assertInvariant(this.#balance === state.credits, 'Credits are not the sum of the entries');
    assertInvariant(
      this.#undelivered === this.#countJobsInFlight(),
      'A delivery was lost or paid twice',
    );
    if (hasChanged) this.#charterAudit.checkState(this.game);
    const problem = hasChanged ? findStateProblem(state) : undefined;
    assertInvariant(problem === undefined, `Invalid state: ${problem}`);
  }
}
