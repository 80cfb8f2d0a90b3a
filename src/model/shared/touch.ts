import {
  connect,
  EMPTY,
  filter,
  map,
  merge,
  NEVER,
  startWith,
  switchMap,
  take,
  timer,
  withLatestFrom,
  type Observable,
} from 'rxjs';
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
/** A board that glides scrolls in every frame, so after this long without a scroll it stands. */
const AT_REST_MS = 100;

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

  const byFinger$ = touch$.pipe(
    filter((touch) => touch.kind !== 'move' || hasSlid(down, touch)),
    map((touch) => {
      if (touch.kind === 'context-menu') return 'long-press';
      return touch.kind === 'up' && !hasSlid(down, touch) ? 'tap' : null;
    }),
  );
  const byTimer$ = timer(ms).pipe(map(() => 'long-press' as const));

  return merge(byFinger$, byTimer$).pipe(
    take(1),
    filter((kind) => kind !== null),
    map((kind) => ({ kind, cell })),
  );
}

/**
 * How each touch ends: the finger lifts (l) where it came down, or goes on to pan (p).
 *
 *     touch$    -d---u--d---s-u
 *     ending$   -----l------p--
 */
export function endingsOf(touch$: Observable<Touch>): Observable<'lift' | 'pan'> {
  const endingAfter = (down: Touch): Observable<'lift' | 'pan'> =>
    touch$.pipe(
      filter(({ kind }) => kind !== 'down' && kind !== 'context-menu'),
      filter((touch) => touch.kind !== 'move' || hasSlid(down, touch)),
      take(1),
      map((touch) => (touch.kind === 'up' && !hasSlid(down, touch) ? 'lift' : 'pan')),
    );
  return touch$.pipe(
    filter(({ kind }) => kind === 'down'),
    switchMap(endingAfter),
  );
}

/**
 * A finger that comes down to stop a gliding board is on no cell, o. A glide is the scrolling that
 * goes on after the browser has taken a touch over, x.
 *
 *     touch$    dx---d 200ms d
 *     scroll$   --sss- 200ms -
 *     result    dx---o 200ms d
 */
export function ignoreGlideStops(
  touch$: Observable<Touch>,
  scroll$: Observable<unknown>,
): Observable<Touch> {
  const untilRest$ = timer(AT_REST_MS).pipe(
    map(() => false),
    startWith(true),
  );
  const isGliding$ = touch$.pipe(
    filter(({ kind }) => kind === 'cancel' || kind === 'up'),
    switchMap(({ kind }) =>
      (kind === 'cancel' ? scroll$ : NEVER).pipe(
        switchMap(() => untilRest$),
        startWith(false),
      ),
    ),
    startWith(false),
  );
  return touch$.pipe(
    withLatestFrom(isGliding$, (touch, isGliding) =>
      isGliding && touch.kind === 'down' ? { ...touch, cell: null } : touch,
    ),
  );
}

function hasSlid(down: Touch, { x, y }: Touch): boolean {
  return Math.hypot(x - down.x, y - down.y) > SLOP;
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
