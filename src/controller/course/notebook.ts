import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';
import { map, startWith, Subject } from 'rxjs';
import * as v from 'valibot';
import type { Work } from '../../model/course/link.ts';
import type { Progress } from '../services/storage/progress.ts';

const parseCode = (value: unknown): string => v.parse(v.string(), value);

/**
 * A student's code and progress. Code that came by link lies over their own, and edits to it are
 * kept apart, so that opening a link never costs anybody their work.
 */
export class Notebook {
  readonly received: Work | undefined;
  readonly #progress: Progress;
  readonly #changed = new Subject<void>();

  readonly done$ = this.#changed.pipe(
    startWith(null),
    map(() => this.shownDone),
  );

  constructor(progress: Progress, received?: Work) {
    this.#progress = progress;
    this.received = received;
  }

  /** The ids of the pages that are done: by the link's sender, if the link says. */
  get shownDone(): readonly string[] {
    return this.received?.done ?? [...this.#all('done/', Boolean).keys()];
  }

  /** All that is shown, for a link. */
  get work(): Work {
    const own = this.received?.done ? [] : this.#all('code/', parseCode).keys();
    const keys = [...own, ...Object.keys(this.received?.code ?? {})];
    const code = Object.fromEntries(keys.map((key) => [key, this.read(key, '')]));
    return { code, done: this.shownDone };
  }

  isReceived(key: string): boolean {
    return this.received?.code[key] !== undefined;
  }

  /** What "Start over" goes back to. */
  startOf(key: string, starter: string): string {
    return this.received?.code[key] ?? starter;
  }

  read(key: string, starter: string): string {
    return this.#progress.get(this.#placeOf(key), parseCode) ?? this.startOf(key, starter);
  }

  write(key: string, code: string, starter: string): void {
    // Untouched code is not kept, so that a later release can bring a better starter.
    if (code === this.startOf(key, starter)) this.#progress.remove(this.#placeOf(key));
    else this.#progress.set(this.#placeOf(key), code);
  }

  markDone(id: string): void {
    if (this.#progress.get(`done/${id}`, Boolean)) return;
    this.#progress.set(`done/${id}`, true);
    this.#changed.next();
  }

  /** Makes the link's code and progress the student's own. */
  adopt(): void {
    for (const key of Object.keys(this.received?.code ?? {}))
      this.#progress.set(`code/${key}`, this.read(key, ''));
    for (const id of this.received?.done ?? []) this.markDone(id);
  }

  #placeOf(key: string): string {
    if (!this.isReceived(key) && !this.received?.done) return `code/${key}`;
    const hash = bytesToHex(sha256(utf8ToBytes(this.startOf(key, '')))).slice(0, 16);
    return `linked/${key}/${hash}`;
  }

  #all<T>(prefix: string, parse: (value: unknown) => T): Map<string, T> {
    const entries = [...this.#progress.all(prefix, parse)];
    return new Map(entries.map(([key, value]) => [key.slice(prefix.length), value]));
  }
}
