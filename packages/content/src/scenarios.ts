// A separate entry point, so that the client loads scenarios only when one is opened.

export { scenarios } from './data/scenarios.ts';
export { scenariosText } from './text/scenarios.ts';
export { weekly } from './data/scenarios/weekly.ts';
export { validateScenarios } from './validate/scenarios.ts';
