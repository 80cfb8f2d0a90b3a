import { filter, map, type Observable } from 'rxjs';
import { indexOf, pointOf, type Point, type Size } from '../grid.ts';
import type { CellMove } from '../move.ts';
import type { Playable } from '../shared/playable.ts';

/** A key that went down, and where the focus was. */
export interface Key {
  readonly key: string;
  /** Where the key is on the keyboard, as in "KeyF". */
  readonly code?: string;
  readonly focus: 'board' | 'text' | 'page' | 'nowhere';
  /** The mouse was used last, and points at a cell that can be played. */
  readonly isPointing?: boolean;
  readonly isPaused?: boolean;
  readonly ctrl?: boolean;
  readonly shift?: boolean;
  /** Alt or Meta: the key is the browser's or the screen reader's. */
  readonly system?: boolean;
}

const PAGE_ROWS = 5;

/** Where each of the ARIA grid's keys leads. A step past the edge stops at the edge. */
const CURSOR_KEYS = {
  ArrowLeft: ({ column, row }) => ({ column: column - 1, row }),
  ArrowRight: ({ column, row }) => ({ column: column + 1, row }),
  ArrowUp: ({ column, row }) => ({ column, row: row - 1 }),
  ArrowDown: ({ column, row }) => ({ column, row: row + 1 }),
  PageUp: ({ column, row }) => ({ column, row: row - PAGE_ROWS }),
  PageDown: ({ column, row }) => ({ column, row: row + PAGE_ROWS }),
  Home: ({ row }) => ({ column: 0, row }),
  End: ({ row }) => ({ column: Infinity, row }),
  CtrlHome: () => ({ column: 0, row: 0 }),
  CtrlEnd: () => ({ column: Infinity, row: Infinity }),
} satisfies Record<string, (from: Point) => Point>;

export type CursorKey = keyof typeof CURSOR_KEYS;
export type Action =
  | 'to-board'
  | 'reveal'
  | 'mark'
  | 'mark-or-chord'
  | 'new-game'
  | 'pause'
  | 'hint'
  | 'help'
  | 'neighbours'
  | 'status'
  | 'next-number'
  | 'previous-number';

const ON_BOARD: Record<string, Action> = { enter: 'reveal', ' ': 'reveal', f: 'mark' };
/** As in other Minesweepers, the thumb on Space flags while the other hand points. */
const UNDER_MOUSE: Record<string, Action> = { ...ON_BOARD, ' ': 'mark-or-chord' };
const ANYWHERE: Record<string, Action> = {
  p: 'pause',
  h: 'hint',
  n: 'neighbours',
  s: 'status',
  j: 'next-number',
  '?': 'help',
};

export function isCursorKey(action: string): action is CursorKey {
  return Object.hasOwn(CURSOR_KEYS, action);
}

/**
 * The keys that mean something, each with its meaning. Here t is an F typed into a text box.
 *
 *     key$       -a-f-t-e
 *     action$   -s-m---r
 */
export function keyActionsOf<K extends Key>(
  key$: Observable<K>,
): Observable<K & { action: CursorKey | Action }> {
  return key$.pipe(
    map((key) => {
      const action = actionOf(key);
      return action && { ...key, action };
    }),
    filter((keyed) => keyed !== undefined),
  );
}

function actionOf({
  key,
  code,
  focus,
  isPointing,
  isPaused,
  ctrl,
  shift,
  system,
}: Key): CursorKey | Action | undefined {
  if (system) return undefined;
  const chord = ctrl ? `Ctrl${key}` : key;
  if (chord === 'F2') return 'new-game';
  if (focus === 'board' && isCursorKey(chord)) return chord;
  if (focus === 'nowhere' && chord.startsWith('Arrow')) return 'to-board';
  if (focus === 'text' || ctrl) return undefined;

  const letter = letterOf(key, code);
  if (letter === 'j' && shift) return 'previous-number';
  // On a button, these two are the button's.
  if (isPaused && focus !== 'page' && ON_BOARD[letter] === 'reveal') return 'pause';
  if (isPointing) return UNDER_MOUSE[letter] ?? ANYWHERE[letter];
  return (focus === 'board' ? ON_BOARD[letter] : undefined) ?? ANYWHERE[letter];
}

/** On a number, each key but F chords. There is no move for a key that is aimed at no cell. */
export function moveOfKey(action: Action, cell: number | null, game: Playable): CellMove | null {
  const target = cell === null ? undefined : game.cells[cell];
  if (!target) return null;
  if (target.clicked && action !== 'mark') return { kind: 'chord', cell };
  return { kind: action === 'reveal' ? 'reveal' : 'mark', cell };
}

/** A keyboard set to Russian or Greek types no F, so there the key's place counts. */
function letterOf(key: string, code = ''): string {
  const isOtherScript = /^(?!\p{Script=Latin})[\p{Letter}\p{Mark}]$/u.test(key);
  return (isOtherScript ? code.replace('Key', '') : key).toLowerCase();
}

/** The keys go by what is on the screen, so on an upright board rows and columns change places. */
export function stepFrom(size: Size, cell: number, step: CursorKey, isUpright = false): number {
  const turn = (point: Point): Point =>
    isUpright ? { column: point.row, row: point.column } : point;
  const { column, row } = turn(CURSOR_KEYS[step](turn(pointOf(size, cell))));
  const within = (value: number, count: number): number => Math.max(0, Math.min(value, count - 1));
  return indexOf(size, { column: within(column, size.columns), row: within(row, size.rows) });
}
