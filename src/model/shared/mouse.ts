import { distinctUntilChanged, filter, map, scan, type Observable } from 'rxjs';
import { neighboursOf, type Size } from '../grid.ts';
import type { CellMove } from '../move.ts';

/** Something that the mouse did, over a cell or, for null, off the board. */
export interface Press {
  readonly kind:
    | `${'left' | 'right' | 'middle'}-${'down' | 'up'}`
    | 'shift-left-down'
    | 'move'
    /** The window lost the focus, so no release will follow. */
    | 'cancel';
  readonly cell: number | null;
}

/** What looks pressed: one cell, or for a chord its neighbours too. */
export interface Hold {
  readonly cell: number;
  readonly withNeighbours: boolean;
}

interface Mouse {
  readonly left: boolean;
  readonly right: boolean;
  readonly middle: boolean;
  readonly shift: boolean;
  /** Letting go of the left button would reveal. After a chord it must not. */
  readonly leftLive: boolean;
  /** A right press that marked nothing. It counts as a click only if no chord comes of it. */
  readonly idleRight: CellMove | null;
  readonly cell: number | null;
  /** The move that the last press made. */
  readonly move: CellMove | null;
}

const AFTER_RELEASE = { shift: false, leftLive: false, idleRight: null };
const IDLE: Mouse = {
  ...AFTER_RELEASE,
  left: false,
  right: false,
  middle: false,
  cell: null,
  move: null,
};

/**
 * Turns presses into moves, for live play and for replays alike: a mark on the right press,
 * a reveal on the left release, and one chord for both buttons. Capitals go down, small letters up.
 *
 *     press$   -L-l--R-r--L-R-l-r
 *     move$    ---v--m--------c--
 */
export function mouseMovesOf(
  press$: Observable<Press>,
  isOpen: (cell: number) => boolean,
): Observable<CellMove> {
  return press$.pipe(
    scan((mouse, press) => next(mouse, press, isOpen), IDLE),
    map(({ move }) => move),
    filter((move) => move !== null),
  );
}

/** What letting go would act on. It follows the pointer. */
export function holdOf(press$: Observable<Press>): Observable<Hold | null> {
  return press$.pipe(
    scan((mouse, press) => next(mouse, press, () => false), IDLE),
    map(({ cell, left, right, middle, shift, leftLive }) => {
      const chords = middle || (left && (right || shift));
      return cell !== null && (chords || leftLive) ? { cell, withNeighbours: chords } : null;
    }),
    distinctUntilChanged((a, b) => a?.cell === b?.cell && a?.withNeighbours === b?.withNeighbours),
  );
}

/** The cells that look pressed. */
export function cellsOfHold(size: Size, hold: Hold | null): number[] {
  if (!hold) return [];
  return hold.withNeighbours ? [hold.cell, ...neighboursOf(size, hold.cell)] : [hold.cell];
}

function next(before: Mouse, { kind, cell }: Press, isOpen: (cell: number) => boolean): Mouse {
  const mouse = { ...before, cell, move: null };
  const move = (kind: CellMove['kind']): CellMove => ({ kind, cell });

  switch (kind) {
    case 'left-down':
      return { ...mouse, left: true, leftLive: true };
    case 'shift-left-down':
      return { ...mouse, left: true, leftLive: true, shift: true };
    case 'left-up': {
      const reveal = mouse.leftLive ? move('reveal') : null;
      const made = mouse.right || mouse.shift ? move('chord') : reveal;
      return { ...mouse, ...AFTER_RELEASE, left: false, move: made };
    }
    case 'right-down':
      if (mouse.left) return { ...mouse, right: true };
      if (cell === null || isOpen(cell)) return { ...mouse, right: true, idleRight: move('mark') };
      return { ...mouse, right: true, idleRight: null, move: move('mark') };
    case 'right-up': {
      const made = mouse.left ? move('chord') : mouse.idleRight;
      return { ...mouse, ...AFTER_RELEASE, right: false, move: made };
    }
    case 'middle-down':
      return { ...mouse, middle: true };
    case 'middle-up':
      return { ...mouse, middle: false, move: move('chord') };
    case 'move':
      return mouse;
    case 'cancel':
      return IDLE;
  }
}
