import { catchError, EMPTY, finalize, mergeMap, of, Subject, takeUntil, tap, timer } from 'rxjs';
import { take, type Observable } from 'rxjs';
import { untilNewGame } from '../../model/coach/moments.ts';
import type { Game } from '../../model/game.ts';
import { pointOf } from '../../model/grid.ts';
import type { Layout } from '../../model/minefield.ts';
import { PRESETS } from '../../model/boards/presets.ts';
import { readRequest } from '../../model/solver/no-guess/request.ts';
import { clicksOn } from '../../view/dom.ts';
import { ProgressView } from '../../view/solver/progress.ts';
import type { App } from '../app/app.ts';
import { solver } from './client.ts';

/** A wait that is any shorter is better left unremarked. */
const PATIENCE_MS = 400;
const ANY_START = { start: { column: 0, row: 0 }, seed: 0 };

/** Each try at a board takes back the refusal before it. */
const tries = new Subject<void>();

/** Before the first click: refuses a board that is too dense, or else warms the worker up. */
export function prepare(app: App, game: Game): void {
  if (game !== app.session.game || game.board.layout) return;
  try {
    readRequest({ ...game.field, ...ANY_START });
  } catch (error) {
    return refuse(app, error as Error);
  }
  solver
    .ask('generate', { ...PRESETS.intermediate, ...ANY_START })
    .pipe(
      takeUntil(tries),
      untilNewGame(app.session),
      // Whatever is wrong will be told at the first click, if it is still wrong then.
      catchError(() => EMPTY),
    )
    .subscribe();
}

/** A board that logic alone clears from `start`. If there is none, the click is dropped. */
export function deal(app: App, game: Game, start: number): Observable<Layout> {
  tries.next();
  const seed = Math.floor(game.random() * 2 ** 53);
  const progress = new ProgressView();
  const slowness = timer(PATIENCE_MS).subscribe(() => {
    progress.show(app.game.board.view.frame);
    app.messages.announce('Making a no-guess board.');
  });

  return solver.follow('generate', { ...game.field, start: pointOf(game.field, start), seed }).pipe(
    tap((report) => 'progress' in report && progress.advance(report.progress)),
    mergeMap((report) => ('answer' in report ? of(report.answer) : EMPTY)),
    takeUntil(progress.cancel$),
    catchError((error: Error) => {
      refuse(app, error);
      return EMPTY;
    }),
    finalize(() => {
      slowness.unsubscribe();
      progress.hide();
    }),
  );
}

/** Says why there is no board, and offers an ordinary game in its place. */
function refuse({ session, settings, messages, game }: App, { message }: Error): void {
  tries.next();
  const offer = game.banner.addButton('Play an ordinary game');
  messages.announce('');
  messages.warn(message);

  clicksOn(offer).subscribe(() => {
    settings.change({ mode: 'classic' });
    game.newGame();
  });
  tries.pipe(take(1), untilNewGame(session)).subscribe(() => {
    offer.remove();
    messages.dismiss();
  });
}
