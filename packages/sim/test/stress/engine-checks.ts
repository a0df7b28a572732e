// The entry point of the bundle that `pnpm engines` runs.
export { scoreLink, scorePayload } from './link-score.ts';
export { playSixtyDays } from './sixty-days.ts';
