// @vitest-environment happy-dom
import { EditorView } from '@codemirror/view';
import { expect, test, vi } from 'vitest';
import { until } from '../../support/page-browser.ts';
import { openPage } from '../../support/page.ts';
import { stubWorker } from '../../support/sandbox.ts';

const problemIn = (page) => page.texts('.own-code .problem')[0];

/** Begins a game of the player's own, and then plays on this code. */
async function playOn(exercise, insert, before) {
  stubWorker();
  const page = await openPage('layout=.*.');
  await page.click(0, 0);
  if (before) await before(page);
  await page.follow(`exercise=${exercise}`);
  const view = await until(() =>
    EditorView.findFromDOM(document.querySelector('.code-editor').shadowRoot.firstChild),
  );
  if (insert) view.dispatch({ changes: { from: 0, to: view.state.doc.length, insert } });
  await page.press('Play it');
  return page;
}

test("Pause and New game belong to the student's board, and the own game waits", async () => {
  const page = await playOn('map');
  expect(page.all('#pause')[0].getAttribute('aria-disabled')).toBe('true');
  await page.click(4, 4);
  await page.press('Pause');
  expect(page.status).toBe('paused');
  await page.press('Resume');
  expect(page.status).toBe('playing');
  await page.press('New game');
  expect([page.status, page.picture.length]).toEqual(['ready', 9]);

  await page.press('Back to my game');
  expect([page.status, page.picture]).toEqual(['paused', ['0##']]);
  await page.press('Resume');
  await page.press('New game');
  expect([page.status, page.picture]).toEqual(['ready', ['###']]);
});

test("a puzzle and the student's board take each other's place", async () => {
  const openPuzzle = async (page) => {
    await page.follow('puzzle=1-2-1');
    await until(() => page.get('button', 'Skip'));
  };
  const page = await playOn('map', '', openPuzzle);
  expect([page.find('button', 'Skip'), page.picture.length]).toEqual([undefined, 9]);
  await openPuzzle(page);
  expect(page.find('button', 'Back to the code')).toBeUndefined();
  await page.press('Leave');
  expect([page.status, page.picture]).toEqual(['paused', ['0##']]);
});

test("the student's operators have lanes during play, and a tick leaves the cursor alone", async () => {
  const code = `import { filter, map } from 'rxjs';
    export const openedOf = (turn$) => turn$.pipe(map(() => 7), filter(() => false));`;
  const page = await playOn('map', code);
  await page.click(4, 4);
  const own = (name) => `[data-operator=${name}][data-source="src/model/answer.ts:2"]`;
  expect(page.all(own('filter'))).toHaveLength(1);
  expect(page.texts(`${own('filter')} [data-marble]`)).toEqual([]);
  expect(page.texts(`${own('map')} [data-marble]`)).toEqual(['7']);

  page.all(`${own('map')} [data-marble]`)[0].click();
  await page.press('Pause');
  expect(page.texts('.own-code .caption')[0]).toContain('map: 7');
  expect(page.texts('.own-code mark')[0]).toContain('export const openedOf');
});

test('a restart with mergeMap is shown as a leak, at its line', async () => {
  const code = `import { mergeMap } from 'rxjs';
    export const turnsOf = (game$) => game$.pipe(mergeMap((game) => game.turn$));`;
  const page = await playOn('restart', code);
  for (let games = 0; games < 3; games++) await page.press('New board');
  expect(page.texts('.own-code .leak:not([hidden])')).toEqual([
    expect.stringContaining('mergeMap in src/model/answer.ts:2'),
  ]);
});

test("the note on the own game does not stay under the student's board", async () => {
  const page = await playOn('map', '', async (page) => {
    await page.reload();
    expect(page.message).toContain('Your game is back');
  });
  expect(page.message).not.toContain('Your game is back');
});

test('a reload during play returns to the exercise', async () => {
  const page = await playOn('map');
  await page.reload(location.hash.slice(1));
  await until(() => expect(page.dialog.textContent).toContain('Change each value'));
});

test('a worker that falls silent is ended in 2 seconds, however often the player clicks', async () => {
  const page = await playOn('map');
  await page.wait(5000);
  expect(problemIn(page)).toBe('');
  const deaf = vi.spyOn(Worker.prototype, 'postMessage').mockImplementation(() => undefined);
  const ended = vi.spyOn(Worker.prototype, 'terminate');
  await page.wait(1000);
  await page.click(4, 4);
  await page.wait(1000);
  expect(ended).toHaveBeenCalledOnce();
  expect(problemIn(page)).toContain('endless loop');

  deaf.mockRestore();
  await page.press('New game');
  await page.click(4, 4);
  expect([problemIn(page), page.status]).toEqual(['', 'playing']);
});

test('a huge face is named in a few words', async () => {
  const code = "import { of } from 'rxjs';\nexport const facesOf = () => of('x'.repeat(1e6));";
  const page = await playOn('face', code);
  expect(problemIn(page)).toMatch(/^The board cannot show 'x{199}… \d+ more characters for its/);
});
