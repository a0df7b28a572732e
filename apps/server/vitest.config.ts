import { defineConfig } from 'vitest/config';

// These tests start server processes, which is slow under load.
export default defineConfig({ test: { testTimeout: 60_000, hookTimeout: 60_000 } });
