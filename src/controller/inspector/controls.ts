// The panel's controls. Each function acts on the inspection, and emits when there is news to draw.
import { defaultIfEmpty, filter, map, merge, of, switchMap, tap, type Observable } from 'rxjs';
import { testOf } from '../../model/inspector/export.ts';
import type { Inspection } from '../../model/inspector/inspection.ts';
import { TEST_FILE, type DisclosureView } from '../../view/inspector/disclosure.ts';
import { cellsPointedAt } from '../../view/inspector/highlights.ts';
import { HOW_TO_POINT, type InspectorView } from '../../view/inspector/inspector.ts';
import { copyText, download } from '../../view/shared/export.ts';
import { focusCell } from '../../view/shared/pan.ts';
import { placeOnScreen } from '../../view/shared/upright.ts';
import type { Services } from '../services/services.ts';

/** The ways to step through the emissions. */
export function cursorMovesOf(inspection: Inspection, view: InspectorView): Observable<unknown> {
  return merge(
    view.cursorMove$.pipe(
      tap((move) => ('by' in move ? inspection.step(move.by) : inspection.seek(move.to))),
    ),
    view.jump$.pipe(tap((direction) => inspection.stepToMove(direction))),
    view.pick$.pipe(tap((id) => inspection.select(id))),
    view.live$.pipe(tap(() => inspection.select(null))),
  );
}

/** The ways to choose the cell whose lanes are shown. */
export function cellChoicesOf(
  inspection: Inspection,
  view: InspectorView,
  { board, messages }: Services,
): Observable<unknown> {
  return merge(
    view.chooser.cell$.pipe(tap((cell) => inspection.choose(cell))),
    view.chooser.follows$.pipe(tap((follows) => inspection.followMoves(follows))),
    view.chooser.point$.pipe(
      tap(() => inspection.togglePointing()),
      filter(() => !inspection.isLive),
      tap(() => messages.announce(HOW_TO_POINT)),
      tap(() => focusCell(board, inspection.state.cell)),
    ),
    cellsPointedAt(board, () => !inspection.isLive).pipe(
      tap((cell) => inspection.pointAt(cell)),
      tap((cell) => messages.announce(`Chose ${placeOnScreen(inspection.game.field, cell)}.`)),
    ),
  );
}

/** The controls that give away what is hidden. */
export function disclosuresOf(
  inspection: Inspection,
  view: DisclosureView,
  { session, games, messages }: Services,
): Observable<unknown> {
  const { game } = inspection;
  const allow = (isRevealing: boolean): Observable<boolean> =>
    isRevealing && game === session.game
      ? games.confirmPractice().pipe(
          map(() => true),
          defaultIfEmpty(false),
        )
      : of(true);
  return merge(
    view.showsHidden$.pipe(
      switchMap((shows) =>
        allow(shows).pipe(tap((isAllowed) => inspection.showHidden(shows && isAllowed))),
      ),
    ),
    view.export$.pipe(
      switchMap(() => allow(game.board.layout !== null)),
      tap((isAllowed) => isAllowed && view.showTest(testOf(game.record, inspection.state.cell))),
    ),
    view.download$.pipe(tap((test) => download(TEST_FILE, new Blob([test])))),
    view.copy$.pipe(
      switchMap(() => copyText(view.select())),
      tap((isCopied) =>
        messages.say(isCopied ? 'The test is copied.' : 'The test is selected, for you to copy.'),
      ),
    ),
  );
}
