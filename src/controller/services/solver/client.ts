import {
  catchError,
  concatAll,
  defer,
  delay,
  EMPTY,
  fromEvent,
  map,
  merge,
  mergeMap,
  Observable,
  of,
  Subject,
  takeUntil,
  takeWhile,
  tap,
  type Subscription,
} from 'rxjs';
import { bindAll } from '../../../model/binding.ts';
import type {
  SolverAnswer,
  Arguments,
  Question,
  Reply,
  Topic,
} from '../../../model/solver/questions.ts';
import type { Messages } from '../../../view/shared/messages.ts';
import { SOLVER_FAILED } from './failure.ts';

/** Most questions end sooner than a new worker would start, so a cancelled one gets this long. */
const GRACE_MS = 200;

type Report<T extends Topic> = Exclude<Reply<T>, { error: unknown }>;

/** The page's end of the solver's worker, which starts with the first question. */
export class SolverClient {
  readonly #jobs = new Subject<Observable<unknown>>();
  /** One question at a time, so every reply belongs to the job in hand. */
  readonly #queue = this.#jobs.pipe(concatAll()).subscribe();
  readonly #startWorker: () => Worker;
  readonly #heard = new Subject<void>();
  #worker: Worker | null = null;

  constructor(startWorker = startSolverWorker) {
    this.#startWorker = startWorker;
  }

  /** One answer, or an error with a message for the player. Unsubscribing cancels. */
  ask<T extends Topic>(topic: T, ...args: Arguments<T>): Observable<SolverAnswer<T>> {
    return this.follow(topic, ...args).pipe(
      mergeMap((report) => ('answer' in report ? of(report.answer) : EMPTY)),
    );
  }

  /** Like `ask`, with the reports of progress that come before the answer. */
  follow<T extends Topic>(topic: T, ...args: Arguments<T>): Observable<Report<T>> {
    return new Observable((asker) => {
      const cancelled = new Subject<void>();
      // A busy worker hears no message. The only way to stop it is to end it.
      const overdue$ = cancelled.pipe(
        delay(GRACE_MS),
        tap(() => this.#endWorker()),
      );
      const job$ = defer(() => (asker.closed ? EMPTY : this.#exchange({ topic, args }))).pipe(
        tap({
          next: (report) => asker.next(report),
          error: (error) => asker.error(error),
          complete: () => asker.complete(),
        }),
        takeUntil(overdue$),
        catchError(() => EMPTY),
      );
      this.#jobs.next(job$);
      return () => cancelled.next();
    });
  }

  /** Each sign that the worker runs takes back the warning that it does not. Unsubscribing stops it. */
  bind(messages: Messages): Subscription {
    return bindAll(
      this.#heard.subscribe(() => messages.dismiss(SOLVER_FAILED)),
      () => this.stop(),
    );
  }

  /** Ends the worker, and answers nothing more. */
  stop(): void {
    this.#queue.unsubscribe();
    this.#endWorker();
  }

  #exchange<T extends Topic>(question: Question<T>): Observable<Report<T>> {
    const worker = (this.#worker ??= this.#start());
    worker.postMessage(question);
    const failure$ = merge(fromEvent(worker, 'error'), fromEvent(worker, 'messageerror')).pipe(
      map(() => {
        throw new Error(SOLVER_FAILED);
      }),
    );
    return merge(fromEvent<MessageEvent<Reply<T>>>(worker, 'message'), failure$).pipe(
      map(({ data }) => {
        this.#heard.next();
        if ('error' in data) throw Object.assign(new Error(), data.error);
        return data;
      }),
      takeWhile((report) => 'progress' in report, true),
    );
  }

  #start(): Worker {
    const worker = this.#startWorker();
    // The next question then gets a fresh worker.
    worker.addEventListener('error', () => worker === this.#worker && this.#endWorker());
    return worker;
  }

  #endWorker(): void {
    this.#worker?.terminate();
    this.#worker = null;
  }
}

function startSolverWorker(): Worker {
  return new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });
}
