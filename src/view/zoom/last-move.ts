import {
  animationFrames,
  audit,
  combineLatest,
  distinctUntilChanged,
  filter,
  map,
  startWith,
  type Observable,
  type Subscription,
} from 'rxjs';
import type { Game } from '../../model/game.ts';
import type { BoardView } from '../board.ts';
import { byId } from '../dom.ts';
import { resizesOf } from '../shared/page.ts';
import { panTo } from '../shared/pan.ts';
import { turningsOf } from '../shared/upright.ts';

/** A game shows its last move when it comes back, makes room for a panel, or turns. */
export function keepLastMoveInView(board: BoardView, game$: Observable<Game | null>): Subscription {
  return combineLatest([game$, panelCounts(), turningsOf(board).pipe(startWith(null))])
    .pipe(
      map(([game]) => game),
      audit(() => animationFrames()),
      filter((game) => game !== null),
    )
    .subscribe(({ field, record }) => {
      const last = record.moves.findLast((move) => 'cell' in move && move.cell !== null);
      if (last && 'cell' in last) panTo(board, field, last.cell!);
    });
}

/** How many panels are open. On a narrow screen they take their room from the board's window. */
function panelCounts(): Observable<number> {
  const panels = byId('panels');
  return resizesOf(panels).pipe(
    map(() => panels.childElementCount),
    startWith(0),
    distinctUntilChanged(),
  );
}
