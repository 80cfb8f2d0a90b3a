import {
  combineLatest,
  distinctUntilChanged,
  EMPTY,
  map,
  merge,
  mergeMap,
  of,
  scan,
  startWith,
  take,
  withLatestFrom,
  type Observable,
} from 'rxjs';
import type { CellMove } from '../move.ts';
import type { Playable } from '../shared/playable.ts';
import { moveOfGesture, type Gesture } from '../shared/touch.ts';
import type { Status } from '../status.ts';

/**
 * Whether "Flag mode" is switched on. What is switched while another scene has the board, as in the
 * tutorial, is put back when the player's own game returns.
 *
 *     press$    -p---p---
 *     isLive$   t--f---t-
 *     isOn$     ft---f-t-
 */
export function flagSwitchOf(
  press$: Observable<unknown>,
  isLive$: Observable<boolean>,
): Observable<boolean> {
  return merge(isLive$, press$.pipe(map(() => 'press' as const))).pipe(
    scan(
      (state, event) => {
        if (event === 'press') return { ...state, isOn: !state.isOn };
        return event ? { isOn: state.before ?? state.isOn } : { ...state, before: state.isOn };
      },
      { isOn: false } as { isOn: boolean; before?: boolean },
    ),
    map(({ isOn }) => isOn),
    distinctUntilChanged(),
  );
}

/**
 * Flag mode waits while a game is ready (r): there is nothing to flag before its first reveal.
 *
 *     isOn$       f-t--------
 *     status$     r----p--r--
 *     flagMode$   f----t--f--
 */
export function flagModeOf(
  isOn$: Observable<boolean>,
  status$: Observable<Status>,
): Observable<boolean> {
  return combineLatest([isOn$, status$], (isOn, status) => isOn && status !== 'ready').pipe(
    distinctUntilChanged(),
  );
}

/**
 * In flag mode a click on a covered cell, r, marks it instead, m.
 *
 *     flagMode$   f---t----
 *     click$      --r---r--
 *     moves$      --r---m--
 */
export function clickMovesOf(
  click$: Observable<CellMove>,
  flagMode$: Observable<boolean>,
  isOpen: (cell: number | null) => boolean,
): Observable<CellMove> {
  return click$.pipe(
    withLatestFrom(flagMode$, (move, flagMode): CellMove => {
      const marks = flagMode && move.kind === 'reveal' && !isOpen(move.cell);
      return marks ? { ...move, kind: 'mark' } : move;
    }),
  );
}

/**
 * A long press, l, may be only a finger that rests before a pan, p. So its mark is taken back
 * then, b, and in flag mode its reveal, which cannot be taken back, waits for the lift, u.
 *
 *     flagMode$   f---------t--------
 *     gesture$    -l---l-----l---l---
 *     ending$     ---u---p-----u---p-
 *     moves$      -m---m-b-----r-----
 */
export function fingerMovesOf(
  gesture$: Observable<Gesture>,
  ending$: Observable<'lift' | 'pan'>,
  flagMode$: Observable<boolean>,
  game: Playable,
): Observable<CellMove> {
  const onEnding = (wanted: 'lift' | 'pan', moves: () => CellMove[]): Observable<CellMove> =>
    ending$.pipe(
      take(1),
      mergeMap((ending) => (ending === wanted ? moves() : EMPTY)),
    );
  return gesture$.pipe(
    withLatestFrom(flagMode$),
    mergeMap(([gesture, flagMode]) => {
      const { cell } = gesture;
      const move = moveOfGesture(gesture, game.cells[cell]!.clicked, flagMode);
      if (gesture.kind === 'tap') return of(move);
      if (move.kind !== 'mark') return onEnding('lift', () => [move]);
      return onEnding('pan', () => undoMark(game, cell)).pipe(startWith(move));
    }),
  );
}

/** The moves that bring a cell that was just marked round to the mark that it had before. */
function undoMark({ cells, rules }: Playable, cell: number): CellMove[] {
  const { clicked, mark } = cells[cell]!;
  if (clicked) return [];
  if (mark === 'flag') return [{ kind: 'flag', cell }];
  return Array<CellMove>(rules.questionMarks ? 2 : 1).fill({ kind: 'mark', cell });
}
