// Games that count, for the tests of the whole page.
import { expect, vi } from 'vitest';
import { Game } from '../../src/model/game.ts';
import { seededRandom } from '../../src/model/random.ts';
import { PRESETS } from '../../src/model/shared/presets.ts';
import { startRanking } from './page-ranking.ts';
import { openPage } from './page.ts';

export const FRESH = ['####', '####', '####'];
export const STARTED = ['####', '2321', '0000'];

/** Chance is fixed, so that the mines of every game are in the first three cells. */
export const openCounted = (stored) =>
  openPage('columns=4&rows=3&mines=3', { random: () => 0, stored });
export const start = (page) => page.click(3, 2);
export const win = (page) => page.click(3, 0);
export const lose = (page) => page.click(0, 0);

export async function saveName(page, name) {
  await page.fill('Your name', name);
  await page.key('Enter');
}

export async function openScores(page, tab) {
  await page.press('Scores');
  if (tab) await page.press(page.get('tab', tab));
}

/** The history's results, newest first. */
export async function historyOf(page) {
  await openScores(page, 'History');
  expect(page.dialog.textContent).toMatch(/No games yet|\d games?/);
  const results = page.texts('dialog td:nth-child(2)');
  await page.key('Escape');
  return results;
}

/** The text of the file that a button saves. */
export async function downloadOf(page, button) {
  const created = vi.spyOn(URL, 'createObjectURL').mockReturnValue('blob:file');
  vi.spyOn(HTMLAnchorElement.prototype, 'click').mockImplementation(() => {});
  await page.press(button);
  return created.mock.lastCall[0].text();
}

export async function openRanked(ranking = startRanking()) {
  return Object.assign(await openPage('preset=beginner&ranked=1', { ranking }), { ranking });
}

/** Makes the first reveal, and gives a copy of the game, which has to be that of a ticket. */
export async function beginRanked(page) {
  await page.click(4, 4);
  expect(page.status).toBe('playing');
  const tickets = page.ranking.answered.filter(({ url }) => url === 'api/tickets');
  const copy = tickets
    .map(
      ({ answer }) =>
        new Game(PRESETS.beginner, { now: () => 0, random: seededRandom(answer.seed) }),
    )
    .find((game) => {
      game.play({ kind: 'reveal', cell: 40 });
      const faces = game.cells.map(({ clicked, content }) => (clicked ? content : '#'));
      return faces.join('') === page.picture.join('');
    });
  expect(copy, "the board is a ticket's").toBeDefined();
  return copy;
}

export async function finishRanked(page, copy) {
  for (const [cell, model] of copy.cells.entries()) {
    if (model.clicked || model.content === 'mine') continue;
    copy.play({ kind: 'reveal', cell });
    vi.advanceTimersByTime(300);
    await page.click(cell % 9, Math.floor(cell / 9));
  }
  expect(page.status).toBe('won');
}
