import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['src/**/*.test.ts', 'test/**/*.test.ts'],
    setupFiles: ['test/seed.ts'],
    // Only a guard against hangs: speed is measured by the benchmark.
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
});
