import { Subject, takeUntil, tap, type Subscription } from 'rxjs';
import { bindAll } from '../../model/binding.ts';
import type { Layout } from '../../model/minefield.ts';
import type { Mode } from '../../model/record.ts';
import type { LayoutSource } from '../../model/session.ts';
import { modeWith } from '../../model/shared/modes.ts';
import { isRanked } from '../../model/shared/what-counts.ts';

/** The session's one layout source. It hands each game to the feature that knows its mode. */
export class LayoutSources {
  readonly #sources = new Map<Mode, LayoutSource>();
  readonly #failures = new Subject<void>();
  /** Each time that a source gives up or is cancelled, so that a first reveal is dropped. */
  readonly layoutFailed$ = this.#failures.asObservable();

  readonly source: LayoutSource = (game, start) => {
    // The ranking lays both kinds of board, but none for a game that has become practice.
    const mode = isRanked(game) ? 'ranked' : modeWith(game.mode, { ranked: false });
    return this.#sources.get(mode)?.(game, start) ?? null;
  };

  /** Lays the mines of this mode's games until the subscription ends. */
  add(mode: Mode, source: LayoutSource): Subscription {
    const removed = new Subject<void>();
    // The session takes one layout and leaves, so it hears the end only if there was none.
    const reportFailure = tap<Layout>({ complete: () => this.#failures.next() });
    const watched: LayoutSource = (game, start) =>
      source(game, start)?.pipe(takeUntil(removed), reportFailure) ?? null;
    this.#sources.set(mode, watched);
    return bindAll(
      () => this.#sources.delete(mode),
      () => removed.next(),
    );
  }
}
