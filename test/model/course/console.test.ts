import { lastValueFrom } from 'rxjs';
import { expect, test } from 'vitest';
import { judge } from '../../../src/controller/course/judge.ts';
import { Sandbox } from '../../../src/controller/services/sandbox/sandbox.ts';
import { total } from '../../../src/model/course/exercises/values.ts';
import { stubWorker } from '../../support/sandbox.ts';

async function logsOf(step) {
  stubWorker();
  const code = `import { tap } from 'rxjs';
    console.log('loaded');
    export const totalOf = (count$) => count$.pipe(tap((count) => { ${step} }));`;
  const { reports } = await lastValueFrom(judge(new Sandbox(), total, code));
  return reports.map(({ logs }) => logs.map(({ frame, text }) => `${frame}: ${text}`));
}

test('each test has its own logs, at their frames, after those of the module', async () => {
  const [first, , release] = await logsOf("console.log('got', { count })");
  const got = (frame, count) => `${frame}: got { count: ${count} }`;
  expect(first).toEqual(['null: loaded', got(2, 3), got(5, 0), got(8, 1)]);
  expect(release).toEqual(['null: loaded', got(2, 3)]);
});

test('a flood of logs is cut short, and says so', async () => {
  const [first] = await logsOf("for (let i = 0; i < 1e4; i++) console.warn('x'.repeat(1e4))");
  expect(first).toHaveLength(52);
  expect(first.at(-1)).toMatch(/Only the first 50/);
});
