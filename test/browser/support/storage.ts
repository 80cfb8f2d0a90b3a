import { expect, GamePage } from './fixtures.ts';

/** Init scripts for the kinds of browser that storage has to cope with. */
export const BROWSERS = {
  IndexedDB: () => {},
  'localStorage, on plain http': () => {
    Object.defineProperty(window, 'indexedDB', { value: undefined });
    delete Navigator.prototype.locks;
    delete Crypto.prototype.randomUUID;
  },
};

/** With these dice, games that count have their mines in the first cells. */
export const loadedDice = () => (Math.random = () => 0);

export const BOARD = 'columns=4&rows=3&mines=3';
export const STARTED = ['####', '2321', '0000'];
export const FRESH = ['####', '####', '####'];

/** The moves of a game on `BOARD`. */
export const start = (game) => game.click(3, 2);
export const win = (game) => game.click(3, 0);
export const lose = (game) => game.click(0, 0);

export async function anotherTab(context, fragment) {
  const tab = new GamePage(await context.newPage());
  await tab.open(fragment);
  return tab;
}

export async function reload(game) {
  await game.page.reload();
  await expect(game.grid).toBeVisible();
}

export async function openScores(game, tab) {
  await game.button('Scores').click();
  const dialog = game.page.getByRole('dialog', { name: 'Scores', exact: true });
  if (tab) await dialog.getByRole('tab', { name: tab }).click();
  return dialog;
}

/** The history's results, newest first. Games are stored in the background, so it may look again. */
export async function expectHistory(game, results) {
  const dialog = await openScores(game);
  await expect(async () => {
    await dialog.getByRole('tab', { name: 'History' }).click();
    await expect(dialog.getByText(/^No games yet|\d games?$/)).toBeVisible();
    expect(await dialog.locator('td:nth-child(2)').allTextContents()).toEqual(results);
  }).toPass({ timeout: 15_000, intervals: [50] });
  await game.page.keyboard.press('Escape');
}

/** Adds values to a store in IndexedDB, behind the game's back, and returns all that is then in it. */
export function storedIn(page, name, values = {}) {
  return page.evaluate(
    async ([name, values]) => {
      const done = (request) =>
        new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
      // The game may still be creating the store.
      let database;
      do {
        database?.close();
        database = await done(indexedDB.open(name));
      } while (!database.objectStoreNames.contains('keyvaluepairs'));
      const store = database.transaction('keyvaluepairs', 'readwrite').objectStore('keyvaluepairs');
      for (const key in values) store.put(values[key], key);
      const all = await done(store.getAll());
      await new Promise((resolve) => (store.transaction.oncomplete = resolve));
      database.close();
      return all;
    },
    [`marblesweeper-${name}`, values],
  );
}

/** A game that counts, with its mines in the first three cells. */
export async function startCountedGame(game) {
  await game.page.addInitScript(loadedDice);
  await game.open(BOARD);
  await start(game);
}
