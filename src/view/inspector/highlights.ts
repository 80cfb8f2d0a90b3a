import {
  distinctUntilKeyChanged,
  filter,
  fromEvent,
  map,
  merge,
  tap,
  type Observable,
  type Subscription,
} from 'rxjs';
import { bindAll } from '../../model/binding.ts';
import type { InspectorState } from '../../model/inspector/inspection.ts';
import { cellOf } from '../../model/inspector/lanes.ts';
import type { BoardView } from '../board.ts';
import { panTo } from '../shared/pan.ts';
import { bindCellAttribute } from '../shared/slots.ts';

const REWOUND = 'data-rewound';

/** Marks the chosen cell, the cell of the step at the cursor, and a board that shows the past. */
export function bindHighlights(
  board: BoardView,
  state$: Observable<InspectorState & { isBlank: boolean }>,
): Subscription {
  const steppedIn = ({ event, isLive, hidesClues }: InspectorState): number[] => {
    const cell = isLive || hidesClues || !event ? null : cellOf(event);
    return cell === null ? [] : [cell];
  };
  return bindAll(
    bindCellAttribute(
      board,
      'data-chosen',
      state$.pipe(map(({ cell, isBlank }) => (isBlank ? [] : [cell]))),
    ),
    bindCellAttribute(board, 'data-stepped', state$.pipe(map(steppedIn))),
    // On a phone, the panel leaves room for only a part of a large board.
    state$
      .pipe(distinctUntilKeyChanged('lastEvent'))
      .subscribe((state) =>
        steppedIn(state).forEach((cell) => panTo(board, state.game.field, cell)),
      ),
    state$.subscribe(({ isLive }) => board.frame.toggleAttribute(REWOUND, !isLive)),
    () => board.frame.removeAttribute(REWOUND),
  );
}

export function isRewound(board: BoardView): boolean {
  return board.frame.hasAttribute(REWOUND);
}

/** The cells that are clicked, or entered by key, while the board shows the past and takes no move. */
export function cellsPointedAt(board: BoardView): Observable<number> {
  const key$ = fromEvent<KeyboardEvent>(board.frame, 'keydown', { capture: true }).pipe(
    filter(({ key }) => key === 'Enter' || key === ' '),
  );
  return merge(fromEvent(board.frame, 'click', { capture: true }), key$).pipe(
    filter(() => isRewound(board)),
    // Choosing may go back to live, where the same event would then make a move.
    tap((event) => {
      event.preventDefault();
      event.stopPropagation();
    }),
    map((event) => board.cellAt(event)),
    filter((cell) => cell !== null),
  );
}
