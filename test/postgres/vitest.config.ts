import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: { include: ['test/postgres/*.check.ts'], testTimeout: 60_000 },
});
