import {
  BehaviorSubject,
  defer,
  EMPTY,
  distinctUntilKeyChanged,
  filter,
  map,
  merge,
  switchMap,
  tap,
  timer,
  type Observable,
  type Subscription,
} from 'rxjs';
import * as v from 'valibot';
import { deliveryOf, type Delivery } from '../../model/ranking/delivery.ts';
import { UNSENT } from '../../model/ranking/first-load.ts';
import { Refusal, type Receipt, type Submission } from '../../model/ranking/protocol.ts';
import { id, parserOf, record } from '../../model/records/stored.ts';
import { changesInOtherTabs, announceErasure } from '../../view/ranking/returns.ts';
import type { LocalStore } from '../services/storage/local-store.ts';
import { Quarantine } from '../services/storage/quarantine.ts';
import type { BrowserStorage } from '../services/storage/storage.ts';
import type { RankingApi } from './api.ts';

/** One whose `name` is empty is not sent. */
export interface UnsentWin extends Submission {
  /** What the name box held. */
  readonly draft?: string;
  /** The id of its game in the history. */
  readonly entry?: string;
}

const RETRY_MS = 5000;

const parseUnsent = parserOf<UnsentWin>(
  v.object({
    version: v.literal(1),
    ticket: id,
    name: v.string(),
    draft: v.optional(v.string()),
    entry: v.optional(id),
    record,
  }),
);

/**
 * Keeps each ranked win, across reloads too, until the server has ranked or refused it. All tabs
 * share it, and a win that any of them takes out is never sent.
 */
export class Outbox {
  readonly #api: RankingApi;
  readonly #storage: BrowserStorage;
  readonly #store: LocalStore;
  /** The wins that the store refused, until it takes them. It emits at every write. */
  readonly #unstored = new BehaviorSubject<readonly UnsentWin[]>([]);
  readonly #change$ = merge(this.#unstored, changesInOtherTabs(UNSENT));

  /** The wins, now and at each change. */
  readonly wins$ = this.#change$.pipe(switchMap(() => this.readAll()));

  constructor(api: RankingApi, storage: BrowserStorage) {
    this.#api = api;
    this.#storage = storage;
    this.#store = storage.local(UNSENT);
  }

  /** Offers the store the wins that it refused, until it has room. */
  bind(): Subscription {
    return this.#unstored
      .pipe(switchMap((wins) => (wins.length > 0 ? timer(RETRY_MS).pipe(map(() => wins)) : EMPTY)))
      .subscribe((wins) => wins.forEach((win) => this.keep(win)));
  }

  async readAll(): Promise<UnsentWin[]> {
    const quarantine = new Quarantine(this.#storage);
    const keys = this.#store.keys().filter((ticket) => !this.#findUnstored(ticket));
    const wins = await Promise.all(
      keys.map((key) => quarantine.read(this.#store, key, parseUnsent)),
    );
    return [...wins.filter((win) => win !== null), ...this.#unstored.value];
  }

  /** There is no `await`, so it is safe even as the page closes. */
  keep(win: UnsentWin): void {
    const isStored = this.#store.set(win.ticket, { ...win, version: 1 });
    this.#unstored.next([...this.#unstoredBut(win.ticket), ...(isStored ? [] : [win])]);
  }

  /** Notes what the name box holds, on a win that is still waiting for its name. */
  redraft(ticket: string, draft: string): void {
    const win = (this.#findUnstored(ticket) ?? this.#store.get(ticket)) as UnsentWin | null;
    if (win?.name === '') this.keep({ ...win, draft });
  }

  discard(ticket: string): void {
    this.#store.remove(ticket);
    this.#unstored.next(this.#unstoredBut(ticket));
  }

  /** Emits once a win has been taken out, by this tab or another. */
  removalOf(ticket: string): Observable<unknown> {
    return this.#change$.pipe(filter(() => !this.#has(ticket)));
  }

  /**
   * Sends a win that is kept here, or with its `receipt`, corrects its name. It leaves the outbox as
   * `ranked`, as `refused`, or as `withdrawn` if a tab took it out first. Until then it is `kept`.
   */
  deliver({ ticket, name, record }: Submission, receipt?: Receipt): Observable<Delivery> {
    const win = { ticket, name, record };
    // Under the lock, a win is either erased before it is sent or sent before it is erased.
    const send = (): Promise<Receipt | null> =>
      this.#exclusively(async () => (this.#has(ticket) ? this.#send(win, receipt) : null));
    return defer(() => {
      if (receipt || this.#has(ticket)) this.keep(win);
      return deliveryOf(win, send, merge(this.#api.wake$, this.removalOf(ticket)));
    }).pipe(
      tap({ complete: () => this.discard(ticket) }),
      // A result that keeps failing says so once.
      distinctUntilKeyChanged('kind'),
    );
  }

  /** Erases these names' results, and says how many. Unsent ones go first, or they would return. */
  async erase(names: readonly string[]): Promise<number> {
    const unsent = (await this.readAll()).filter((win) => names.includes(nameOn(win)));
    for (const { ticket } of unsent) this.discard(ticket);
    let erased = unsent.length;
    for (const name of names) {
      const path = `results?name=${encodeURIComponent(name)}`;
      const ask = (): Promise<{ deleted: number }> => this.#api.ask('DELETE', path);
      erased += (await this.#exclusively(ask)).deleted;
      announceErasure();
    }
    return erased;
  }

  #has(ticket: string): boolean {
    return this.#store.has(ticket) || this.#findUnstored(ticket) !== undefined;
  }

  #findUnstored(ticket: string): UnsentWin | undefined {
    return this.#unstored.value.find((win) => win.ticket === ticket);
  }

  #unstoredBut(ticket: string): UnsentWin[] {
    return this.#unstored.value.filter((win) => win.ticket !== ticket);
  }

  #exclusively<T>(work: () => Promise<T>): Promise<T> {
    return this.#storage.locks.exclusively('outbox', work);
  }

  async #send(win: Submission, earlier?: Receipt): Promise<Receipt> {
    const receipt = earlier ?? (await this.#submit(win));
    if (!earlier && receipt.name === win.name) return receipt;
    return this.#api.ask('PATCH', `results/${receipt.id}`, { body: { name: win.name } });
  }

  #submit(win: Submission): Promise<Receipt> {
    const body = { ...win, sentAt: Date.now() };
    return this.#api.ask<Receipt>('POST', 'results', { body }).catch((error: unknown) => {
      // An earlier try did arrive, and only its answer was lost.
      const receipt = error instanceof Refusal ? error.receipt : undefined;
      // A daily ticket may also have been used on another device, for another game.
      if (receipt && receipt.timeMs === win.record.moves.at(-1)?.at) return receipt;
      throw error;
    });
  }
}

/** The name under which an unsent win is listed and erased. It may be empty. */
export function nameOn({ name, draft = '' }: UnsentWin): string {
  return name || draft;
}
