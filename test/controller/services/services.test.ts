// @vitest-environment happy-dom
import { expect, test } from 'vitest';
import { SOLVER_FAILED } from '../../../src/controller/services/solver/failure.ts';
import { openFeature } from '../../support/page.ts';

test.each([
  [SOLVER_FAILED, ''],
  ['Storage is full.', 'Storage is full.'],
])('once the solver answers, the error "%s" leaves "%s"', async (warning, left) => {
  const page = await openFeature(() => undefined);
  const { solver, messages } = page.services;
  messages.warn(warning);
  solver.ask('mineProbabilities', { mines: 1, view: ['##'] }).subscribe();
  await page.wait(100);
  expect(page.texts('#alert')).toEqual([left]);
});
