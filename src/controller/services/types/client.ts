import {
  catchError,
  EMPTY,
  filter,
  fromEvent,
  map,
  merge,
  Observable,
  ReplaySubject,
  share,
  switchMap,
  take,
  takeUntil,
} from 'rxjs';
import address from 'virtual:compiler';
import type { Files } from '../../../model/marbles/program.ts';
import type { Answers, Question } from '../../../model/shared/type-checker.ts';
import type { Ask } from '../../../view/shared/code-editor/types.ts';

/** Null if TypeScript could not be loaded. */
type Reply = MessageEvent<{ id: number; answer: unknown } | null>;

/**
 * The page's end of TypeScript's worker, which starts with the first question. If it fails, as it
 * does offline, the questions get no answer, and the next one starts another.
 */
export class Types {
  readonly #destroyed = new ReplaySubject<void>(1);
  readonly #worker$ = new Observable<Worker>((subscriber) => {
    const worker = new Worker(new URL('./worker.ts', import.meta.url), {
      type: 'module',
      name: address,
    });
    const refusal$ = fromEvent<Reply>(worker, 'message').pipe(filter(({ data }) => !data));
    subscriber.add(
      merge(refusal$, fromEvent(worker, 'error')).subscribe((event) => subscriber.error(event)),
    );
    subscriber.next(worker);
    return () => worker.terminate();
  }).pipe(
    takeUntil(this.#destroyed),
    share({ connector: () => new ReplaySubject(1), resetOnRefCountZero: false }),
  );
  #asked = 0;

  /** For an editor that holds the file `path`, in a project of these files. */
  about(path: string, files: Files): Ask {
    return <Topic extends keyof Answers>(topic: Topic, text: string, offset = 0) =>
      this.#ask({ topic, path, offset, files: { ...files, [path]: text } }) as Observable<
        Answers[Topic]
      >;
  }

  destroy(): void {
    this.#destroyed.next();
  }

  #ask(question: Question): Observable<unknown> {
    return this.#worker$.pipe(
      switchMap((worker) => {
        const id = ++this.#asked;
        worker.postMessage({ ...question, id });
        return fromEvent<Reply>(worker, 'message').pipe(filter(({ data }) => data?.id === id));
      }),
      map(({ data }) => data?.answer),
      take(1),
      catchError(() => EMPTY),
    );
  }
}
