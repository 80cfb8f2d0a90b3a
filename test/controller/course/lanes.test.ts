// @vitest-environment happy-dom
import { expect, test, vi } from 'vitest';
import { type } from '../../support/editor.ts';
import { openPage } from '../../support/page.ts';
import { stubWorker } from '../../support/sandbox.ts';

const winWith = (operators) => `import { combineLatest, distinctUntilChanged, map } from 'rxjs';
const all = (values) => values.every(Boolean);
export const winOf = (cells) =>
  combineLatest(cells.filter((c) => c.content !== 'mine').map((c) => c.clicked$)).pipe(
    ${operators.join(',\n')}
  );`;

test('a failure opens the lanes of the student’s operators, at the first difference', async () => {
  stubWorker();
  const page = await openPage('exercise=win');
  const judge = async (operators, result) => {
    await type(winWith(operators));
    await page.wait(400);
    await vi.waitFor(() => expect(page.values('data-result')).toEqual([result]), 20_000);
  };
  await vi.waitFor(() => expect(page.all('.code-editor')).toHaveLength(1), 20_000);
  await judge(['distinctUntilChanged()', 'map(all)'], 'fail');
  const lane = '[data-operator=distinctUntilChanged][data-source="src/model/answer.ts:5"]';
  expect(page.texts(`${lane} [data-marble]`)).toEqual(['ff', 'tf', 'tt']);
  expect(page.texts('.results .caption')[0]).toContain('win$ emits f (false) in frame 2.');
  expect(page.texts('.results mark')[0].trim()).toBe('map(all)');

  await judge(['map(all)', 'distinctUntilChanged()'], 'pass');
  expect(page.all('[data-operator]')).toEqual([]);
  await page.press('Inside win$');
  expect(page.texts('[data-operator=distinctUntilChanged] [data-marble]')).toEqual(['f', 't']);
});
