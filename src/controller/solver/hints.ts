import { defer, retry, Subject, tap } from 'rxjs';
import { hintsOf } from '../../model/coach/hints.ts';
import { momentsOf } from '../../model/coach/moments.ts';
import { pointsShowing, positionOf } from '../../model/coach/position.ts';
import { hintRemark } from '../../model/coach/remark.ts';
import type { RemarkView } from '../../view/solver/remark.ts';
import type { App } from '../app/app.ts';
import { bindLatest } from '../binding.ts';
import { solver } from './client.ts';
import { tell } from './failure.ts';

/** Shows a hint for each press, until the game changes. */
export class Hints {
  readonly #presses = new Subject<void>();

  constructor(app: App, view: RemarkView) {
    const { session } = app;
    const advice$ = defer(() =>
      solver.ask('advise', positionOf(session.game), pointsShowing(session.game, 'flag')),
    );
    hintsOf(momentsOf(session), this.#presses, advice$)
      .pipe(
        bindLatest((hint) => (hint ? view.showHint(hintRemark(session.game, hint)) : undefined)),
        tap({ error: (error: Error) => tell(app, error) }),
        // Only a press can fail, so this waits for the next one.
        retry(),
      )
      .subscribe();
  }

  press(): void {
    this.#presses.next();
  }
}
