import { build } from 'vite';
import { expect, test } from 'vitest';
import { firstLoadBudget } from '../../scripts/first-load.js';

test('the build fails when the first load is over budget', async () => {
  const building = build({
    configFile: false,
    base: './',
    logLevel: 'silent',
    plugins: [firstLoadBudget(10_000)],
    worker: { format: 'es' },
    build: { outDir: '.cache/over-budget' },
  });
  await expect(building).rejects.toThrow(/first load is \d+ bytes gzipped, of 10000 allowed/);
});
