import {
  concatMap,
  filter,
  from,
  fromEvent,
  merge,
  share,
  Subject,
  tap,
  type Observable,
} from 'rxjs';
import * as v from 'valibot';
import { id, parserOf, record } from '../../model/archive/format.ts';
import { deliveriesOf, type Delivery } from '../../model/ranking/delivery.ts';
import { Refusal, type Receipt, type Submission } from '../../model/ranking/protocol.ts';
import { readOrSetAside } from '../storage/aside.ts';
import { ask } from './api.ts';
import { unsentPocket } from './presence.ts';

const parseUnsent = parserOf(
  v.object({ version: v.literal(1), ticket: id, name: v.string(), record }),
);

/** Keeps each result, across reloads too, until the server has ranked or refused it. */
export class Outbox {
  /** Subscribing starts the sending, with what earlier visits left. */
  readonly delivery$: Observable<Delivery>;

  readonly #submissions = new Subject<Submission>();
  readonly #receipts = new Map<string, Receipt>();

  constructor(signedIn$: Observable<unknown>) {
    const left$ = from(unsentPocket.keys()).pipe(
      concatMap((key) => readOrSetAside(unsentPocket, key, parseUnsent)),
      filter((submission) => submission !== null),
    );
    const wake$ = merge(fromEvent(window, 'online'), signedIn$);
    const send = (submission: Submission): Promise<Receipt> => this.#send(submission);
    this.delivery$ = deliveriesOf(merge(left$, this.#submissions), send, wake$).pipe(
      tap(({ kind, submission }) => kind !== 'kept' && unsentPocket.remove(submission.ticket)),
      share(),
    );
  }

  post(submission: Submission): void {
    unsentPocket.set(submission.ticket, { ...submission, version: 1 });
    this.#submissions.next(submission);
  }

  async #send(submission: Submission): Promise<Receipt> {
    const { ticket, name } = submission;
    unsentPocket.set(ticket, { ...submission, version: 1 });
    let receipt = this.#receipts.get(ticket) ?? (await submit(submission));
    if (receipt.name !== name)
      receipt = await ask('PATCH', `results/${receipt.id}`, { body: { name } });
    this.#receipts.set(ticket, receipt);
    return receipt;
  }
}

function submit(body: Submission): Promise<Receipt> {
  return ask<Receipt>('POST', 'results', { body }).catch((error: unknown) => {
    // An earlier try did arrive, and only its answer was lost.
    if (error instanceof Refusal && error.receipt) return error.receipt;
    throw error;
  });
}
