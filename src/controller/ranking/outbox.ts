import {
  concatMap,
  defer,
  distinctUntilKeyChanged,
  EMPTY,
  endWith,
  from,
  map,
  mergeMap,
  startWith,
  Subject,
  switchMap,
  takeUntil,
  takeWhile,
  tap,
  type Observable,
} from 'rxjs';
import * as v from 'valibot';
import { deliveryOf, type Delivery } from '../../model/ranking/delivery.ts';
import { Refusal, type Receipt, type Submission } from '../../model/ranking/protocol.ts';
import { id, parserOf, record } from '../../model/records/stored.ts';
import type { LocalStore } from '../services/storage/local-store.ts';
import type { Quarantine } from '../services/storage/quarantine.ts';
import type { RankingApi } from './api.ts';

const parseUnsent = parserOf(
  v.object({ version: v.literal(1), ticket: id, name: v.string(), record }),
);

/** A result that was erased while it waited, or that another tab has dealt with. */
const WITHDRAWN = { kind: 'erased' } as const;

export type Outcome = Delivery | typeof WITHDRAWN;

/**
 * Keeps each ranked win, across reloads too, until the server has ranked or refused it, or the
 * player has withdrawn it. One whose name is empty waits for a name.
 */
export class Outbox {
  readonly #api: RankingApi;
  readonly #unsent: LocalStore;
  readonly #quarantine: Quarantine;
  readonly #wake$: Observable<unknown>;
  readonly #receipts = new Map<string, Receipt>();
  readonly #inFlight = new Set<Promise<unknown>>();
  readonly #changes = new Subject<void>();
  readonly #clearings = new Subject<void>();

  /** The wins that wait for a name, now and at each change. */
  readonly unnamed$ = this.#changes.pipe(
    startWith(null),
    switchMap(() => this.#readAll()),
    map((wins) => wins.filter(({ name }) => name === '')),
  );

  /** `wake$` says that a result which is waiting is worth sending at once. */
  constructor(
    api: RankingApi,
    unsent: LocalStore,
    quarantine: Quarantine,
    wake$: Observable<unknown>,
  ) {
    this.#api = api;
    this.#unsent = unsent;
    this.#quarantine = quarantine;
    this.#wake$ = wake$;
  }

  get hasUnsent(): boolean {
    return this.#unsent.keys().length > 0;
  }

  /** Returns whether it was stored. There is no `await`, so it is safe even as the page closes. */
  keep(submission: Submission): boolean {
    const isStored = this.#unsent.set(submission.ticket, { ...submission, version: 1 });
    this.#changes.next();
    return isStored;
  }

  discard(ticket: string): void {
    this.#unsent.remove(ticket);
    this.#changes.next();
  }

  /** Withdraws every win. It resolves when none can still reach the server. */
  async clear(): Promise<void> {
    for (const ticket of this.#unsent.keys()) this.discard(ticket);
    this.#clearings.next();
    await Promise.allSettled(this.#inFlight);
  }

  deliver(submission: Submission): Observable<Outcome> {
    const { ticket } = submission;
    return defer(() => {
      const isStored = this.keep(submission);
      const isWithdrawn = (): boolean => isStored && this.#unsent.get(ticket) === null;
      const send = (): Promise<Receipt> | typeof EMPTY =>
        isWithdrawn() ? EMPTY : this.#track(this.#send(submission));
      return deliveryOf(submission, send, this.#wake$);
    }).pipe(
      takeUntil(this.#clearings),
      endWith(WITHDRAWN),
      takeWhile(({ kind }) => kind === 'kept', true),
      tap(({ kind }) => kind !== 'kept' && this.discard(ticket)),
      // A result that keeps failing says so once.
      distinctUntilKeyChanged('kind'),
    );
  }

  /** Sends what earlier visits left. */
  deliverUnsent(): Observable<Outcome> {
    return from(this.#readAll()).pipe(
      concatMap((wins) => wins.filter(({ name }) => name !== '')),
      mergeMap((submission) => this.deliver(submission)),
    );
  }

  async #readAll(): Promise<Submission[]> {
    const reads = this.#unsent
      .keys()
      .map((key) => this.#quarantine.read(this.#unsent, key, parseUnsent));
    return (await Promise.all(reads)).filter((win) => win !== null);
  }

  #track(sending: Promise<Receipt>): Promise<Receipt> {
    this.#inFlight.add(sending);
    return sending.finally(() => this.#inFlight.delete(sending));
  }

  async #send(submission: Submission): Promise<Receipt> {
    const { ticket, name } = submission;
    let receipt = this.#receipts.get(ticket) ?? (await this.#submit(submission));
    if (receipt.name !== name)
      receipt = await this.#api.ask('PATCH', `results/${receipt.id}`, { body: { name } });
    this.#receipts.set(ticket, receipt);
    return receipt;
  }

  #submit(submission: Submission): Promise<Receipt> {
    const body = { ...submission, sentAt: Date.now() };
    return this.#api.ask<Receipt>('POST', 'results', { body }).catch((error: unknown) => {
      // An earlier try did arrive, and only its answer was lost.
      if (error instanceof Refusal && error.receipt) return error.receipt;
      throw error;
    });
  }
}
