// @vitest-environment happy-dom
import { expect, test } from 'vitest';
import { openPage } from '../../support/page.ts';

const LAYOUT = 'layout=...*.-.....';

async function inspect(page) {
  await page.press('Streams');
  await page.press(page.all('button').find(({ textContent }) => textContent === 'Show all'));
  const region = page.get('region', 'Streams');
  return { region, marbles: (lane) => page.texts(`[data-lane="${lane}"] [data-marble]`) };
}

test('it steps through a flood and back to live', async () => {
  const page = await openPage(LAYOUT);
  const { region, marbles } = await inspect(page);
  await page.click(0, 0);
  await page.click(3, 0, 'right');
  await page.wait(1100);
  expect([marbles('move'), marbles('press')[0], marbles('faces')]).toEqual([
    ['r', 'm'],
    'L',
    ['×6'],
  ]);
  await page.press('Inside seconds$');
  expect(page.values('data-operator')).toEqual(['merge', 'map', 'distinctUntilChanged']);
  await page.press(page.get('button', 'Inside seconds$'));

  await page.press(page.all('[data-lane=move] [data-marble]')[0]);
  expect([page.status, ...page.picture]).toEqual(['ready', '#####', '#####']);
  for (let step = 0; step < 3; step++) await page.press('Step forward');
  expect(page.picture).toEqual(['00###', '0####']);
  await page.press('Step back');
  await page.wait(100);
  expect([page.minesLeft, ...page.picture]).toEqual(['1', '00###', '#####']);
  expect(region.textContent).toContain('Move 1, reveal at row 1, column 1, opened 6 cells.');
  expect(page.texts('.origin mark')[0]).toContain('face$.subscribe(this)');

  await page.press(page.cell(4, 1));
  await page.wait(100);
  expect(page.field('column').value).toBe('5');
  await page.press('Back to live');
  expect(page.picture).toEqual(['001F#', '001##']);
  await page.click(3, 0);
  await page.wait(100);
  expect(region.textContent).toContain('changed nothing, because a mark guards that cell');
});

test('it shows a finished game, by keyboard alone, and lets go of the board', async () => {
  const page = await openPage(LAYOUT);
  await page.click(0, 0);
  await page.click(3, 0);
  const { region, marbles } = await inspect(page);
  await page.wait(100);
  expect(marbles('lost')).toEqual(['t']);

  await page.press(page.all('summary').find(({ textContent }) => textContent === 'Text view'));
  await page.key('PageUp', page.get('button', 'Step back'));
  await page.wait(100);
  expect(page.picture).toEqual(['001##', '001##']);
  expect(page.texts('li[aria-current]')).toEqual([
    expect.stringMatching(/^move\$: .*reveal.* at row 1, column 4 \(move 2\)$/),
  ]);
  await page.key('ArrowRight');
  expect(page.message).toContain('clicked$: true at row 1, column 4');
  await page.key('End');
  expect(page.status).toBe('lost');
  await page.fill(region.querySelector('[type=range]'), '0');
  expect(page.picture).toEqual(['#####', '#####']);

  await page.key('Escape');
  expect(page.picture).toEqual(['001X#', '001##']);
  expect(page.all('[data-chosen], [data-stepped], [data-rewound]')).toEqual([]);
});
