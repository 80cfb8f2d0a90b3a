import { Game } from '../../../src/model/game.ts';
import { PRESETS } from '../../../src/model/shared/presets.ts';
import { seededRandom } from '../../../src/model/random.ts';
import { MIN_MS_PER_OPENING } from '../../../src/model/ranking/verdict.ts';
import { expect } from './fixtures.ts';

/** Plays ranked Beginner games. It knows the mines by overhearing the page's tickets. */
export class RankedPlayer {
  seeds = [];

  constructor(game) {
    this.game = game;
    this.page = game.page;
    this.toggle = game.mode('Ranked');
    this.scores = this.page.getByRole('dialog', { name: 'Scores' });
    this.page.on('response', async (response) => {
      if (!response.url().endsWith('/api/tickets')) return;
      // A page that is left takes its answers with it.
      const ticket = await response.json().catch(() => null);
      if (ticket) this.seeds.push(ticket.seed);
    });
  }

  /** Makes the first reveal, and gives a copy of the game that the page is now playing. */
  async begin() {
    await this.game.click(4, 4);
    await this.game.expectStatus('playing');
    const shown = (await this.game.picture()).join('');
    const find = () =>
      this.seeds
        .map((seed) => new Game(PRESETS.beginner, { now: () => 0, random: seededRandom(seed) }))
        .find((copy) => {
          copy.play({ kind: 'reveal', cell: 40 });
          return (
            copy.cells.map(({ clicked, content }) => (clicked ? content : '#')).join('') === shown
          );
        });
    await expect.poll(find, "the board is a ticket's").toBeDefined();
    return find();
  }

  async finish(copy) {
    for (const [cell, model] of copy.cells.entries()) {
      if (model.clicked || model.content === 'mine') continue;
      copy.play({ kind: 'reveal', cell });
      const { x, y } = await this.game.centreOf(cell % 9, Math.floor(cell / 9));
      await this.page.mouse.click(x, y, { delay: MIN_MS_PER_OPENING });
    }
    await this.game.expectStatus('won');
  }

  async win(name) {
    await this.finish(await this.begin());
    await this.save(name);
  }

  async save(name) {
    const box = this.page.getByRole('textbox', { name: 'Your name' });
    await box.fill(name);
    await box.press('Enter');
  }

  async openRanking() {
    await this.game.button('Scores').click();
    await this.scores.getByRole('tab', { name: 'Ranking' }).click();
  }

  get rows() {
    return this.scores.locator('tbody tr');
  }
}
