import { connect, EMPTY, filter, map, merge, switchMap, take, timer, type Observable } from 'rxjs';
import type { CellMove } from '../move.ts';

/** Something that a finger did, in pixels, over a cell or, for null, off the board. */
export interface Touch {
  /** Android reports a long press as `context-menu`; iOS reports nothing. */
  readonly kind: 'down' | 'move' | 'up' | 'cancel' | 'second-finger' | 'context-menu';
  readonly cell: number | null;
  readonly x: number;
  readonly y: number;
}

export interface Gesture {
  readonly kind: 'tap' | 'long-press';
  readonly cell: number;
}

/** How many pixels a finger may wander and still be holding still. */
const SLOP = 10;

/**
 * Each touch is a race between the finger and a timer, and only the winner counts.
 * Here d is down, u is up and s is a slide; a long press takes four frames.
 *
 *     touch$     -d-u--d------u--d-s-u
 *     gesture$   ---t------l----------
 */
export function gesturesOf(touch$: Observable<Touch>, longPressMs: number): Observable<Gesture> {
  return touch$.pipe(
    connect((shared$) =>
      shared$.pipe(
        filter(({ kind }) => kind === 'down'),
        switchMap((down) => gestureAfter(down, shared$, longPressMs)),
      ),
    ),
  );
}

function gestureAfter(down: Touch, touch$: Observable<Touch>, ms: number): Observable<Gesture> {
  const { cell } = down;
  if (cell === null) return EMPTY;
  const hasSlid = ({ x, y }: Touch): boolean => Math.hypot(x - down.x, y - down.y) > SLOP;

  const byFinger$ = touch$.pipe(
    filter((touch) => touch.kind !== 'move' || hasSlid(touch)),
    map((touch) => {
      if (touch.kind === 'context-menu') return 'long-press';
      return touch.kind === 'up' && !hasSlid(touch) ? 'tap' : null;
    }),
  );
  const byTimer$ = timer(ms).pipe(map(() => 'long-press' as const));

  return merge(byFinger$, byTimer$).pipe(
    take(1),
    filter((kind) => kind !== null),
    map((kind) => ({ kind, cell })),
  );
}

/** A tap reveals and a long press marks; flag mode swaps the two. A tap on a number chords. */
export function moveOfGesture(
  { kind, cell }: Gesture,
  isOpen: boolean,
  flagMode: boolean,
): CellMove {
  const marks = (kind === 'long-press') !== flagMode;
  if (isOpen && (kind === 'tap' || flagMode)) return { kind: 'chord', cell };
  return { kind: marks ? 'mark' : 'reveal', cell };
}
