// @vitest-environment happy-dom
import { firstValueFrom, Subject } from 'rxjs';
import { expect, test, vi } from 'vitest';
import { GameHistory } from '../../../src/controller/services/storage/history.ts';
import { mountTraining } from '../../../src/controller/training/mount.ts';
import { safeCellsOf } from '../../model/solver/plain-logic.ts';
import { entryWith } from '../../model/records/samples.ts';
import { heldWorker, startInProcessWorker, storedIn } from '../../support/page-browser.ts';
import { openFeature, openPage } from '../../support/page.ts';

const click = (page, cell, side) => {
  const columns = page.picture[0].length;
  return page.click(cell % columns, Math.floor(cell / columns), side);
};
const answersOn = (page) => safeCellsOf({ view: page.picture, mines: Number(page.minesLeft) });
const cellWith = (page, selector) =>
  page.all('[role=gridcell]').findIndex((cell) => cell.matches(selector));

test('a right answer, a wrong one and a helped one reach the ladder, and the game comes back', async () => {
  const page = await openPage('layout=..*..*.');
  await page.click(0, 0);
  await page.follow('puzzle=1-2-1');
  await page.wait(3000);
  await click(page, answersOn(page)[0]);
  expect(page.message).toContain('Right, in 3.0 s.');
  await page.press('Why?');
  expect([page.values('data-answer'), page.message]).toEqual([
    ['safe'],
    expect.stringContaining('Step 1 of'),
  ]);

  await page.press('Next puzzle');
  const [before, safe] = [page.picture, answersOn(page)];
  await click(
    page,
    [...before.join('')].findIndex((symbol, cell) => symbol === '#' && !safe.includes(cell)),
  );
  expect(page.message).toMatch(/1-2-1 That was a|That was a provable mine/);
  await click(page, safe[0]);
  expect(page.picture).toEqual(before);

  await page.press('Next puzzle');
  await page.press('Hint');
  await click(page, answersOn(page)[0]);
  expect(page.message).toContain('with help');

  await page.press('Back to my game');
  expect([page.status, page.picture[0].length, page.all('.training')]).toEqual(['paused', 7, []]);
  expect(storedIn('games')).toEqual([]);
  await page.reload('ladder');
  expect(page.texts('dialog tbody tr')[3]).toMatch(/^1-2-1.*33 %3.0 s$/);
});

test('a lucky guess is wrong, and a loss comes back until solved', async () => {
  const asked = [];
  const startWorker = () => {
    const worker = startInProcessWorker();
    const post = worker.postMessage;
    return Object.assign(worker, {
      postMessage: (question) => (asked.push(question.topic), post(question)),
    });
  };
  const page = await openPage('layout=..*..*..', { startWorker });
  for (const column of [0, 3, 2]) await page.click(column, 0);
  await page.follow('mistakes');
  expect(page.picture).toEqual(['01#1####']);
  await page.click(7, 0);
  expect(page.message).toContain('That was a lucky guess, not a proof: its risk was 33.3 %');
  await page.press('Next puzzle');
  await page.click(4, 0);
  await page.press('Next puzzle');
  expect(page.texts('.training p')[0]).toContain('none to solve');
  await page.reload('ladder');
  expect(page.find('link', 'Your mistakes (0)')).toBeDefined();
  expect(asked.filter((topic) => topic === 'judgeLoss')).toHaveLength(1);
});

test('Statistics opens without the solver, and then says why games were lost', async () => {
  const { startWorker, release } = heldWorker();
  const page = await openPage('preset=fifty-fifty', { startWorker });
  for (await page.click(0, 0); page.status !== 'lost'; await page.click(0, 0))
    await page.press('New game');
  await page.press('Scores');
  await page.press(page.get('tab', 'Statistics'));
  expect(page.dialog.textContent).toMatch(/Win rate.*Looking at \d+ more game/);
  await release();
  expect(page.texts('.causes td')).toEqual(['A forced guess', '1', '–']);
});

test('the tutorial is offered once, and takes only the move that it asks for', async () => {
  const page = await openPage();
  expect(page.texts('#offers a')).toHaveLength(1);
  await page.follow('tutorial');
  await click(page, cellWith(page, '[data-answer]'));
  const mine = cellWith(page, '[data-answer]');
  await click(page, mine);
  expect(page.message).toContain('Not that. Flag');
  await click(page, mine, 'right');
  await click(page, cellWith(page, '[data-hint=clue]'));
  expect(page.message).toContain('Those are all the moves');
  await page.press('Start playing');
  expect(page.picture).toHaveLength(9);
  await page.reload();
  expect(page.texts('#offers a')).toEqual([]);
});

test('answers of version 1 are read, and only the last twenty of a rung count', async () => {
  const entryOf = (index) => [
    `marblesweeper/progress/training/1-1/${100 + index}`,
    { version: 1, savedAt: 1, value: { isRight: index >= 10, timeMs: 1500 } },
  ];
  const stored = Object.fromEntries(Array.from({ length: 25 }, (_, index) => entryOf(index)));
  const page = await openPage('ladder', { stored });
  expect(page.texts('dialog tbody tr')[1]).toMatch(/75 %1.5 s$/);
});

test('chances are carried into no puzzle, from a game or from the puzzle before', async () => {
  const page = await openPage('layout=..*..*.');
  await page.click(0, 0);
  await page.more('Chances');
  await page.follow('puzzle=1-1');
  expect(page.all('[data-chance], #chances[aria-pressed=true]')).toEqual([]);
  await page.more('Chances');
  expect(page.values('data-chance')).toContain('0');
  await click(page, answersOn(page)[0]);
  expect(page.message).toContain('with help');
  await page.press('Next puzzle');
  expect(page.values('data-chance')).toEqual([]);
});

test.each(['Ladder', 'Settings', 'Scores'])('a puzzle is paused under %s', async (name) => {
  const page = await openPage('puzzle=1-1');
  await page.wait(1000);
  await page.press(name);
  await page.wait(9000);
  expect(page.status).toBe('paused');
  await page.key('Escape');
  await page.wait(500);
  await click(page, answersOn(page)[0]);
  await page.wait(9000);
  expect([page.message, page.time]).toEqual([expect.stringContaining('Right, in 1.5 s.'), '1']);
  await page.press('Hint');
  expect(page.message).toContain('Right, in 1.5 s.');
  expect(page.values('data-answer')).toEqual(['safe']);
});

test('in the tutorial, Hint marks only what the step asks for', async () => {
  const page = await openPage('tutorial');
  await click(page, cellWith(page, '[data-answer]'));
  const mine = cellWith(page, '[data-answer]');
  for (let press = 0; press < 3; press++) await page.press('Hint');
  expect(page.message).toContain('The board shows the way. Flag the dashed cell.');
  expect([page.values('data-answer'), cellWith(page, '[data-answer]')]).toEqual([['guess'], mine]);
});

test('a position that is lost again after an undo is one mistake, and Skip reads one game', async () => {
  const page = await openPage('layout=..*..*..');
  for (const column of [0, 3, 2]) await page.click(column, 0);
  await page.press('Undo');
  await page.click(5, 0);
  await page.follow('ladder');
  expect(page.find('link', 'Your mistakes (1)')).toBeDefined();
  await page.follow('mistakes');
  const reads = ['readIds', 'read'].map((name) => vi.spyOn(GameHistory.prototype, name));
  await page.press('Skip');
  expect(reads.map(({ mock }) => mock.calls.length)).toEqual([0, 1]);
  await page.click(4, 0);
  await page.press('Next puzzle');
  expect(page.texts('.training p')[0]).toContain('none to solve');
});

test('a guess in a sealed group is unavoidable, whatever verdict was stored', async () => {
  const layout = ['*.', '..', '..', '..', '**', '..'];
  const category = { columns: 2, rows: 6, mines: 3, noGuess: false };
  const moves = [4, 0].map((cell) => ({ kind: 'reveal', cell, at: 0 }));
  const record = { ...entryWith().record, columns: 2, rows: 6, mines: 3, layout, moves };
  const loss = { id: '0', category, isPractice: false, kind: 'avoidable-guess', isPuzzle: true };
  const stored = {
    'marblesweeper-games/0': { ...entryWith(), id: '0', outcome: 'lost', timeMs: 0, record },
    'marblesweeper-losses/judged': {
      version: 1,
      seen: ['0'],
      losses: [{ ...loss, pattern: 'mine-count' }],
    },
  };
  const page = await openPage(`layout=${layout.join('-')}`, { stored });
  await page.click(0, 2);
  await page.click(0, 0);
  expect(page.message).toMatch(/unavoidable.*50\s%.*No other cell could ever tell/);
  await page.press('Scores');
  await page.press(page.get('tab', 'Statistics'));
  expect(page.texts('.causes td')).toEqual(['An unavoidable guess', '1', '–']);
  await page.follow('mistakes');
  expect([page.texts('.training p')[0], page.alert]).toEqual([
    expect.stringContaining('none to solve'),
    '',
  ]);
});

test('an unknown pattern gets a message', async () => {
  const page = await openPage('puzzle=2-2');
  expect(page.alert).toMatch(/must be one of basic, 1-1.*not "2-2"/);
});

test('unmounting leaves nothing behind', async () => {
  const page = await openFeature((services) =>
    mountTraining({ ...services, onTab: new Subject() }),
  );
  await page.follow('puzzle');
  expect(page.texts('.training b')).toEqual(['One number']);
  expect(await page.unmount()).toEqual([]);
});

test('a loss that has yet to reach the history is among the mistakes', async () => {
  const page = await openFeature(
    (services) => mountTraining({ ...services, onTab: new Subject() }),
    { layout: '..*..*..' },
  );
  await page.play(...[0, 3, 2].map((cell) => ({ kind: 'reveal', cell })));
  const { game, id } = await firstValueFrom(page.services.games.current$);
  const saved = { version: 2, id, page: 'p', state: 'closed', savedAt: 1, elapsedMs: 0 };
  page.services.storage.savedGames.set(`${id}/p`, { ...saved, record: game.record });
  await page.follow('mistakes');
  expect(page.picture).toEqual(['01#1####']);
});

test.each([
  { isOnBefore: false, presses: 1 },
  { isOnBefore: false, presses: 2 },
  { isOnBefore: true, presses: 1 },
  { isOnBefore: true, presses: 0 },
])('training leaves Flag mode as it found it: %o', async ({ isOnBefore, presses }) => {
  const page = await openPage();
  if (isOnBefore) await page.press('Flag mode');
  await page.follow('tutorial');
  for (let press = 0; press < presses; press++) await page.press('Flag mode');
  await page.press('Leave');
  expect(page.picture).toHaveLength(9);
  expect(page.get('button', 'Flag mode').ariaPressed).toBe(String(isOnBefore));
});

test('Flag mode stays off when the tutorial leads on to the puzzles', async () => {
  const page = await openPage('tutorial');
  await page.press('Flag mode');
  await page.follow('puzzle=1-1');
  expect(page.get('button', 'Flag mode').ariaPressed).toBe('false');
  await page.press('Leave');
  expect(page.get('button', 'Flag mode').ariaPressed).toBe('false');
});
