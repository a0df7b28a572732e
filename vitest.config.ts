import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    projects: ['packages/*', 'apps/*'],
    // The default leaves one core free, which on two cores runs the files one at a time.
    maxWorkers: '100%',
    coverage: {
      include: ['packages/sim/src/**'],
      reporter: ['text-summary'],
      thresholds: { lines: 90 },
    },
  },
});
