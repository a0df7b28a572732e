import { randomInt } from 'node:crypto';
import { parseArgs } from 'node:util';
import { assertDefined } from '../packages/sim/src/index.ts';
import { Simulation } from '../packages/sim/test/stress/simulation.ts';
import { ruleSets } from '../packages/sim/test/stress/rule-sets.ts';

const STEPS_PER_COMPANY = 10_000;
const STEPS_PER_REPORT = 100_000;

function parseIntegerOption(name: string, text: string, min: number): number {
  if (/^(\d{1,12}|\d{1,3}([,_ ]\d{3}){1,3})$/.test(text.trim())) {
    const value = Number(text.replace(/\D/g, ''));
    if (value >= min) return value;
  }
  console.error(`--${name} must be a whole number from ${min} up, not "${text}".`);
  process.exit(2);
}

const { values } = parseArgs({ options: { steps: { type: 'string' }, seed: { type: 'string' } } });
const steps = parseIntegerOption('steps', values.steps ?? '10000000', 1);
const firstSeed = parseIntegerOption('seed', values.seed ?? String(randomInt(1e9)), 0);
const totals = {
  companies: 0,
  endings: 0,
  mostShips: 0,
  deliveries: 0,
  reloads: 0,
  failedWrites: 0,
};

console.log(`${steps} steps from seed ${firstSeed}, a new company every ${STEPS_PER_COMPANY}.`);
for (let completedSteps = 0, seed = firstSeed; completedSteps < steps; seed++) {
  const length = Math.min(STEPS_PER_COMPANY, steps - completedSteps);
  const simulation = new Simulation(assertDefined(ruleSets[seed % ruleSets.length], 'world'), seed);
  try {
    simulation.run(length);
  } catch (error) {
    console.error(error);
    console.error(
      `Failed on seed ${seed}. Replay it: pnpm stress --seed ${seed} --steps ${length}`,
    );
    process.exit(1);
  }
  const { occurrenceCounts, game } = simulation;
  completedSteps += length;
  totals.companies++;
  if (game.state.endings.length > 0) totals.endings++;
  totals.mostShips = Math.max(totals.mostShips, game.state.ships.length);
  totals.deliveries += occurrenceCounts.get('entry delivery') ?? 0;
  totals.reloads += occurrenceCounts.get('reload') ?? 0;
  totals.failedWrites += occurrenceCounts.get('failed write') ?? 0;
  if (completedSteps % STEPS_PER_REPORT === 0 || completedSteps === steps) {
    const { user, system } = process.cpuUsage();
    const rate = Math.round((completedSteps * 1e6) / (user + system));
    console.log(
      `${completedSteps} steps in ${Math.round(process.uptime())} s, ${rate} a CPU second`,
    );
  }
}
console.log('Every check held.', totals);
