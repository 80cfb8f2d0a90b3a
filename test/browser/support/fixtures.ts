import { test as base, expect } from '@playwright/test';
import axe from 'axe-core';

const COLOUR_RULES = ['color-contrast', 'link-in-text-block'];

/** The page as a player meets it, through its public hooks. */
export class GamePage {
  constructor(page) {
    this.page = page;
    this.grid = page.getByRole('grid', { name: 'Minefield' });
    this.cells = page.locator('[role=gridcell]');
    this.stage = page.locator('[data-status]');
    this.status = page.locator('#notes [role=status]');
    this.alert = page.locator('#notes [role=alert]');
    this.time = page.getByRole('timer', { name: 'Time' });
    this.minesLeft = page.getByLabel('Mines left');
    this.practice = this.stage.getByText('Practice', { exact: true });
  }

  async open(fragment = '') {
    await this.page.goto(fragment ? `./#${fragment}` : './');
    await expect(this.grid).toBeVisible();
    await expect(this.page).not.toHaveURL(/#/);
  }

  button(name) {
    return this.page.getByRole('button', { name, exact: true });
  }

  /** Opens the menu that holds this text: "More", or one behind a door. */
  async openMenuWith(text) {
    const menu = this.page.locator('.menu', { has: this.page.getByText(text, { exact: true }) });
    await this.page.locator(`[popovertarget=${await menu.getAttribute('id')}]`).click();
    return menu;
  }

  /** Chooses an entry of whichever menu has it. */
  async more(name) {
    await (await this.openMenuWith(name)).getByText(name, { exact: true }).click();
  }

  /** The switch "No-guess" or "Ranked", which is behind the door "Play". */
  mode(name) {
    return this.page.getByRole('switch', { name, includeHidden: true });
  }

  async switchMode(name) {
    await this.more(name);
    await this.page.keyboard.press('Escape');
  }

  cell(column, row) {
    return this.page.locator(`[aria-rowindex="${row + 1}"] > [aria-colindex="${column + 1}"]`);
  }

  async centreOf(column, row) {
    const { x, y, width, height } = await this.cell(column, row).boundingBox();
    return { x: x + width / 2, y: y + height / 2 };
  }

  async pointAt(column, row) {
    const { x, y } = await this.centreOf(column, row);
    await this.page.mouse.move(x, y);
  }

  async click(column, row, button = 'left') {
    const { x, y } = await this.centreOf(column, row);
    await this.page.mouse.click(x, y, { button });
  }

  /** Rows of: digits, # covered, F flag, ? question, G green, R red, X hit, W wrong mark. */
  picture() {
    return this.page.locator('#minefield [role=row]').evaluateAll((rows) => {
      const symbols = {
        covered: '#',
        flag: 'F',
        question: '?',
        'mine-found': 'G',
        'mine-missed': 'R',
        'mine-hit': 'X',
        'mark-wrong': 'W',
      };
      const symbolOf = (cell) => symbols[cell.dataset.state] ?? (cell.textContent || '0');
      return rows.map((row) => [...row.children].map(symbolOf).join(''));
    });
  }

  async expectPicture(...rows) {
    await expect.poll(() => this.picture()).toEqual(rows);
  }

  async expectStatus(status) {
    await expect(this.stage).toHaveAttribute('data-status', status);
  }

  /** axe finds nothing, in light or in dark. */
  async expectAccessible() {
    if (!(await this.page.evaluate(() => 'axe' in window))) await this.page.evaluate(axe.source);
    // The two schemes differ in nothing but their colours.
    for (const [colorScheme, runOnly] of [['dark', COLOUR_RULES], ['light']]) {
      await this.page.emulateMedia({ colorScheme, reducedMotion: 'reduce' });
      const found = await this.page.evaluate(async (runOnly) => {
        const { violations } = await window.axe.run({ runOnly, resultTypes: ['violations'] });
        return violations.map(({ id, nodes }) => `${id}: ${nodes.map((node) => node.target)}`);
      }, runOnly);
      expect(found, colorScheme).toEqual([]);
    }
  }
}

function switchSoundOff() {
  if (location.protocol === 'about:') return;
  localStorage['marblesweeper/settings/sound'] ??= JSON.stringify({ version: 1, value: false });
}

/** The editor then waits for its types for ever, as it does for a moment on any visit. */
function holdTypesBack() {
  const idle = Object.assign(new EventTarget(), { postMessage() {}, terminate() {} });
  window.Worker = new Proxy(Worker, {
    construct: (Real, [url, options]) =>
      /typescript/.test(options?.name) ? idle : new Real(url, options),
  });
}

export const test = base.extend({
  /** Console errors that a test expects. Any other fails it. */
  allowedErrors: [null, { option: true }],

  /** Starting Tone.js is a good part of a short test, so it is left to those that ask for it. */
  hasSound: [false, { option: true }],

  /** The same goes for TypeScript. */
  hasTypes: [false, { option: true }],

  game: async ({ page, context, allowedErrors, hasSound, hasTypes }, use) => {
    if (!hasTypes) await context.addInitScript(holdTypesBack);
    if (!hasSound) await context.addInitScript(switchSoundOff);
    const errors = [];
    page.on('pageerror', (error) => errors.push(error.message));
    page.on('console', (message) => message.type() === 'error' && errors.push(message.text()));
    await use(new GamePage(page));
    expect(errors.filter((error) => !allowedErrors?.test(error))).toEqual([]);
  },
});

export const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true };

export { expect };
