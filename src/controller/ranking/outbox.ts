import {
  concatMap,
  distinctUntilKeyChanged,
  filter,
  from,
  mergeMap,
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

/** Keeps each result, across reloads too, until the server has ranked or refused it. */
export class Outbox {
  readonly #api: RankingApi;
  readonly #unsent: LocalStore;
  readonly #quarantine: Quarantine;
  readonly #wake$: Observable<unknown>;
  readonly #receipts = new Map<string, Receipt>();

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

  deliver(submission: Submission): Observable<Delivery> {
    return deliveryOf(submission, () => this.#send(submission), this.#wake$).pipe(
      tap(({ kind }) => kind !== 'kept' && this.#unsent.remove(submission.ticket)),
      // A result that keeps failing says so once.
      distinctUntilKeyChanged('kind'),
    );
  }

  /** Sends what earlier visits left. */
  deliverUnsent(): Observable<Delivery> {
    return from(this.#unsent.keys()).pipe(
      concatMap((key) => this.#quarantine.read(this.#unsent, key, parseUnsent)),
      filter((submission) => submission !== null),
      mergeMap((submission) => this.deliver(submission)),
    );
  }

  async #send(submission: Submission): Promise<Receipt> {
    const { ticket, name } = submission;
    // Before any `await`, so that it is safe even if the page is closing.
    this.#unsent.set(ticket, { ...submission, version: 1 });
    let receipt = this.#receipts.get(ticket) ?? (await this.#submit(submission));
    if (receipt.name !== name)
      receipt = await this.#api.ask('PATCH', `results/${receipt.id}`, { body: { name } });
    this.#receipts.set(ticket, receipt);
    return receipt;
  }

  #submit(body: Submission): Promise<Receipt> {
    return this.#api.ask<Receipt>('POST', 'results', { body }).catch((error: unknown) => {
      // An earlier try did arrive, and only its answer was lost.
      if (error instanceof Refusal && error.receipt) return error.receipt;
      throw error;
    });
  }
}
