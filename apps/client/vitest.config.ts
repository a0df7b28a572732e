import react from '@vitejs/plugin-react';
import { defineProject } from 'vitest/config';

export default defineProject({
  plugins: [react()],
  test: {
    environment: 'jsdom',
    setupFiles: ['test/setup.ts'],
    testTimeout: 20_000,
    // Figures and times follow the locale, so the tests fix it.
    env: { LC_ALL: 'en_US.UTF-8' },
  },
});
