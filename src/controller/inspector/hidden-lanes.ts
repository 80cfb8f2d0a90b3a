import { BehaviorSubject, type Observable } from 'rxjs';
import * as v from 'valibot';
import { HIDDEN_AT_FIRST } from '../../model/inspector/lanes.ts';
import { parserOf } from '../../model/records/stored.ts';
import { Progress } from '../services/storage/progress.ts';
import type { BrowserStorage } from '../services/storage/storage.ts';

const KEY = 'hidden-lanes';
const parseKeys = parserOf(v.array(v.string()));

/** The lanes that are switched off. They are stored, since `npm run dev` reloads at every save. */
export class HiddenLanes {
  readonly #progress: Progress;
  readonly #keys: BehaviorSubject<ReadonlySet<string>>;
  readonly keys$: Observable<ReadonlySet<string>>;

  constructor(storage: BrowserStorage) {
    this.#progress = new Progress(storage, 'inspector');
    const stored = this.#progress.get(KEY, parseKeys);
    this.#keys = new BehaviorSubject(stored ? new Set(stored) : HIDDEN_AT_FIRST);
    this.keys$ = this.#keys.asObservable();
  }

  get keys(): ReadonlySet<string> {
    return this.#keys.value;
  }

  set(keys: ReadonlySet<string>): void {
    this.#keys.next(keys);
    this.#progress.set(KEY, [...keys]);
  }
}
