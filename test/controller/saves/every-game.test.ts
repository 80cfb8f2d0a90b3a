// @vitest-environment happy-dom
// Seeded stories of a player, checked at each step against a plain list of their games. The rule:
// every started game is stored exactly once, in progress or in the history with its true outcome,
// unless it was erased. PROPERTY_SEED tells other stories.
import fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { Games } from '../../../src/controller/services/games.ts';
import { openDatabase } from '../../../src/controller/services/storage/database.ts';
import { BrowserStorage } from '../../../src/controller/services/storage/storage.ts';
import { isBegun } from '../../../src/model/saves/resume.ts';
import { Session } from '../../../src/model/session.ts';
import { isUnderWay } from '../../../src/model/shared/what-counts.ts';
import { mark, reveal } from '../../support/games.ts';
import { fillStorage, settle, storedIn } from '../../support/page-browser.ts';
import { downloadOf } from '../../support/page-games.ts';
import { startRanking } from '../../support/page-ranking.ts';
import { openPage } from '../../support/page.ts';

const STORIES = Number(process.env.STORIES ?? 6);
const STEPS = 40;
const BOARD_FILE = Uint8Array.of(5, 1, 0, 2, 1, 0, 3, 0);

/** The page, and what should be known of each game that was started on it. */
class World {
  /** By id: `outcome` is open, won, lost, abandoned or erased. */
  games = new Map();
  /** Changes whenever another tab comes to the front. */
  visit = Symbol();
  otherTabs = [];
  makeRoom = null;
  backup = null;

  async open() {
    const played = vi.spyOn(Session.prototype, 'game', 'get');
    const followed = vi.spyOn(Games.prototype, 'follow');
    this.session = () => played.mock.contexts.at(-1);
    this.current$ = () => followed.mock.contexts.at(-1).current$;
    this.ranking = startRanking();
    this.online = this.ranking.fetch;
    this.page = await openPage('preset=beginner', { ranking: this.ranking });
    return this;
  }

  get game() {
    return this.session().game;
  }

  /** What is known of the game on the board, if that has started. */
  get current() {
    let id;
    this.current$()
      .subscribe((open) => (id = open.id))
      .unsubscribe();
    if (this.game.status === 'ready') return undefined;
    // A board that comes with a starting cell can be won by that alone.
    const outcome = isUnderWay(this.game) ? 'open' : this.game.status;
    if (!this.games.has(id)) this.games.set(id, { outcome });
    return this.games.get(id);
  }

  /** Presses a button by its text, if it is there. Finding it by role would be far slower. */
  async press(text) {
    const buttons = [...(this.page.dialog ?? document).querySelectorAll('button')];
    const button = buttons.find((one) => (one.ariaLabel ?? one.textContent).trim() === text);
    if (button) await this.page.press(button);
    return button !== undefined;
  }

  note(known, changes) {
    Object.assign(known, changes, this.makeRoom && { isUnsaved: true });
  }

  async play(cellsOf) {
    await this.press('Resume');
    if (this.game.status !== 'ready' && this.game.status !== 'playing') return;
    const covered = (isMine) =>
      this.game.cells.flatMap((cell, index) =>
        cell.face === 'covered' && (cell.content === 'mine') === isMine ? [index] : [],
      );
    const open = async (cells) => {
      for (const cell of cells) this.session().play(reveal(cell));
      await this.page.wait(300);
    };
    await open(covered(false).slice(0, 1));
    if (!this.current) return;
    await open(cellsOf(covered));

    this.note(this.current, { outcome: isUnderWay(this.game) ? 'open' : this.game.status });
    for (const known of this.games.values())
      if (known.outcome === 'open' && known.givenUpIn !== undefined) {
        // After a new visit, it may be waiting in another tab's name.
        if (known.givenUpIn === this.visit) this.note(known, { outcome: 'abandoned' });
        else this.note(known, { mayBeAbandoned: true });
      }
  }

  async leave(how, act) {
    const [game, known] = [this.game, this.current];
    await act();
    await ((await this.press('Leave it')) || this.press('Retry as practice'));
    if (this.game === game || known?.outcome !== 'open') return;
    this.note(known, how === 'given-up' ? { givenUpIn: this.visit } : {});
    if (how === 'set-aside' && game.practice) known.mayBeAbandoned = true;
    if (how === 'set-aside' && !game.practice)
      expect(this.page.all('[data-command=back]')).toHaveLength(1);
  }

  /** Loads the page. `tab` is the sessionStorage that it finds, if it is another tab's. */
  async load({ link, tab, staysOpen, crashes } = {}) {
    const own = { ...sessionStorage };
    for (const known of this.games.values()) known.mayBeLost ||= known.isUnsaved;
    if (tab) {
      this.visit = Symbol();
      sessionStorage.clear();
      Object.assign(sessionStorage, tab);
    }
    if (staysOpen) {
      // The page's lock is all that other tabs know of it.
      const { promise, resolve } = withResolvers();
      void navigator.locks.request(
        `marblesweeper/page/${own['marblesweeper/page']}`,
        () => promise,
      );
      this.otherTabs.push({ tab: own, release: resolve });
    }
    const silence = (event) => event.stopImmediatePropagation();
    if (staysOpen || crashes) addEventListener('pagehide', silence, { capture: true, once: true });
    await this.page.reload(link);
    await this.page.wait(1000);
  }

  async inScores(tab, act) {
    await this.press('Scores');
    await this.press(tab);
    await act();
    while (this.page.dialog) await this.page.key('Escape');
  }

  erased() {
    for (const known of this.games.values())
      if (known.outcome !== 'open') known.outcome = 'erased';
      else if (known.mayBeAbandoned || known.mayBeLost) known.mayBeLost = true;
  }

  check() {
    // The game on the board is given up no more.
    if (this.current) delete this.current.givenUpIn;
    if (this.makeRoom) return;
    const drafts = Object.keys(localStorage)
      .filter((key) => /^marblesweeper[/-]drafts\//.test(key))
      .map((key) => JSON.parse(localStorage.getItem(key)))
      .filter(isBegun);
    const copies = new Map(drafts.map((saved) => [`${saved.id}/${saved.page}`, saved]));
    const found = [...copies.values()]
      .map(({ id }) => ({ id, outcome: 'open' }))
      .concat(storedIn('games'));

    expect(found.filter(({ id }) => !this.games.has(id))).toEqual([]);
    for (const [id, known] of this.games) {
      const outcomes = found.filter((one) => one.id === id).map(({ outcome }) => outcome);
      const allowed = [known.outcome === 'erased' ? '' : known.outcome];
      if (known.mayBeAbandoned && known.outcome === 'open') allowed.push('abandoned');
      // What changed while storage was full, in a page that then went, is as it was last saved.
      if (known.mayBeLost) allowed.push('', 'open', 'abandoned');
      expect(allowed, JSON.stringify(known)).toContain(outcomes.join());
      this.games.set(id, { ...known, outcome: outcomes[0] ?? 'erased', isUnsaved: false });
    }
  }
}

function withResolvers() {
  let resolve;
  return { promise: new Promise((given) => (resolve = given)), resolve: () => resolve() };
}

const ACTIONS = {
  reveal: (world) => world.play(() => []),
  win: (world) => world.play((covered) => covered(false)),
  lose: (world) => world.play((covered) => covered(true).slice(0, 1)),
  flag: (world) => (world.session().play(mark(0)), settle()),
  async name({ page }) {
    for (const box of page.all('.name-box input')) await page.fill(box, 'Ada');
  },

  newGame: (world) => world.leave('given-up', () => world.press('New game')),
  preset: (world) => world.leave('given-up', () => world.press('Beginner')),
  retry: (world) => world.leave('given-up', () => world.page.more('Retry same mines')),
  noGuess: (world) =>
    world.leave('given-up', () => world.page.press(world.page.all('#no-guess')[0])),
  ranked: (world) => world.leave('given-up', () => world.page.press(world.page.all('#ranked')[0])),
  link: (world) => world.leave('set-aside', () => world.page.follow('preset=beginner')),
  practiceLink: (world) => world.leave('set-aside', () => world.page.follow('seed=7')),
  file: (world) => world.leave('set-aside', () => world.page.pickFile('a.mbf', BOARD_FILE)),
  playFromHere: (world) =>
    world.leave('set-aside', async () => {
      await world.inScores('History', async () => {
        const [watch] = world.page.all('dialog tbody button');
        if (watch) await world.page.press(watch);
        await ((await world.press('Watch')) || world.press('Make it practice'));
      });
      await world.press('Play from here');
    }),
  back: (world) => world.leave('set-aside', () => world.press('Back to my game')),

  reload: (world) => world.load(),
  crash: (world) => world.load({ crashes: true }),
  visit: (world) => world.load({ tab: {} }),
  visitByLink: (world) => world.load({ tab: {}, link: 'preset=beginner' }),
  secondTab: (world) => world.load({ tab: {}, staysOpen: true }),
  async firstTab(world) {
    const { tab, release } = world.otherTabs.pop() ?? {};
    release?.();
    await world.load({ tab });
  },

  async erase(world) {
    if (world.makeRoom) return;
    await world.inScores('Backup', async () => {
      await world.press('Erase all games…');
      await world.page.press(world.page.dialog.querySelector('.primary'));
    });
    world.erased();
  },
  async eraseInOtherTab(world) {
    if (world.makeRoom) return;
    await openDatabase(new BrowserStorage()).history.erase('all');
    world.erased();
  },
  /** Exports a backup the first time, and imports it the next. */
  async backup(world) {
    if (world.makeRoom) return;
    await world.inScores('Backup', async () => {
      if (world.backup) await world.page.pickFile('b.json', world.backup, 'Import backup');
      else world.backup = await downloadOf(world.page, 'Export backup');
    });
    const { games, inProgress } = JSON.parse(world.backup);
    for (const { id, outcome = 'open', waiting } of [...games, ...inProgress.filter(isBegun)]) {
      const givenUpIn = waiting === 'given-up' ? Symbol() : undefined;
      if (world.games.get(id)?.outcome === 'erased') world.games.set(id, { outcome, givenUpIn });
    }
  },

  async storage(world) {
    world.makeRoom = world.makeRoom ? world.makeRoom() : fillStorage();
    await world.page.wait(5000);
  },
  network({ ranking, online }) {
    ranking.fetch = ranking.fetch === online ? () => Promise.reject(new TypeError('Down')) : online;
  },
};

const step = fc.oneof(
  { weight: 3, arbitrary: fc.constant('reveal') },
  { weight: 1, arbitrary: fc.constantFrom('win', 'lose', 'back') },
  { weight: 6, arbitrary: fc.constantFrom(...Object.keys(ACTIONS)) },
);
const stories = fc.sample(fc.array(step, { minLength: STEPS, maxLength: STEPS }), {
  numRuns: STORIES,
  unbiased: true,
});

test.for(stories.map((story) => ({ story })))(
  'every started game is stored once, with its true outcome: story %#',
  { timeout: 60_000 },
  async ({ story }) => {
    const world = await new World().open();
    const told = [];
    // Storage has to work at the end, or the last steps would go unchecked.
    const endsFull = story.filter((action) => action === 'storage').length % 2 === 1;
    for (const action of endsFull ? [...story, 'storage'] : story) {
      told.push(action);
      try {
        await ACTIONS[action](world);
        world.check();
      } catch (error) {
        world.makeRoom?.();
        throw Object.assign(error, { message: `After ${told.join(', ')}: ${error.message}` });
      }
    }

    expect(world.games.size).toBeGreaterThan(0);
  },
);
