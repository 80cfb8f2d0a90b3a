import { Subject } from 'rxjs';
import type { Draft } from '../../model/archive/draft.ts';
import type { Game } from '../../model/game.ts';
import { givenStart } from '../boards/starts.ts';
import { newId } from './id.ts';
import { attempt, Pocket } from './pocket.ts';

const PAGE_KEY = 'marblesweeper/page';

export const draftsPocket = new Pocket('marblesweeper/drafts');

export function keyOf({ id, page }: Draft): string {
  return `${id}/${page}`;
}

/** A glance at the drafts, without the code that parses them. */
export function pocketedStates(): unknown[] {
  return draftsPocket.keys().map((key) => (draftsPocket.get(key) as Partial<Draft> | null)?.state);
}

/** Writes games down as they are played, at once, and holds them for the lazily loaded keeper. */
export class Journal {
  /** This load of the page. */
  readonly page = newId();
  /** The load that came before it in this tab, or in the tab of which this is a duplicate. */
  readonly previousPage = attempt(() => sessionStorage.getItem(PAGE_KEY));
  /** A resumed game is given its old id here before it is played on. */
  readonly ids = new WeakMap<Game, string>();
  /** The newest draft of each game, until the keeper takes it. */
  readonly waiting = new Map<Game, Draft>();

  readonly #written = new Subject<Game>();
  readonly written$ = this.#written.asObservable();

  constructor() {
    attempt(() => sessionStorage.setItem(PAGE_KEY, this.page));
  }

  write(game: Game, state: Draft['state'], name?: string): void {
    const { record, elapsedMs } = game;
    const seed = record.layout ? undefined : game.random.seed;
    if (!record.layout && record.moves.length === 0 && seed === undefined) return;
    const id = this.ids.get(game) ?? newId();
    this.ids.set(game, id);
    const [page, savedAt] = [this.page, Date.now()];
    const extras = { name, seed, start: givenStart(record) };
    const draft: Draft = { version: 1, id, page, state, savedAt, elapsedMs, record, ...extras };

    const isStored = draftsPocket.set(keyOf(draft), draft);
    // The draft before this one would bring a lost game back to life.
    if (!isStored && state === 'closed') draftsPocket.remove(keyOf(draft));
    this.waiting.set(game, draft);
    this.#written.next(game);
  }
}
