import { Subject, tap, type Observable } from 'rxjs';
import { named } from '../trace/tags.ts';

/** One value of a watched stream. */
export interface Watching {
  readonly name: string;
  readonly value: unknown;
}

export type Watch = <T>(name: string, value$: Observable<T>) => Observable<T>;

/** Passes on what watched streams emit. It adds no subscription, so it changes none of them. */
export class Watcher {
  /** Each stream that has been watched, with its latest value while somebody subscribes to it. */
  readonly latest = new Map<string, Watching | null>();
  readonly #heard = new Subject<Watching>();
  readonly heard$: Observable<Watching> = this.#heard;

  /** Gives a stream a lane in Streams. Use the stream that it returns. */
  readonly watch: Watch = <T>(name: string, value$: Observable<T>) => {
    const forget = (): unknown => this.latest.set(name, null);
    const next = (value: unknown): void => {
      this.latest.set(name, { name, value });
      this.#heard.next({ name, value });
    };
    forget();
    return named(name, value$.pipe(tap<T>({ next, finalize: forget })));
  };
}
