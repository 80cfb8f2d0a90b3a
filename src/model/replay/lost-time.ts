// Where the time of a game went: in long thoughts, and in clicks that a chord would have saved.
import type { LaidRecord } from '../formats/replay.ts';
import { inRows, neighboursOf } from '../grid.ts';
import { anatomyOf } from '../records/measures.ts';
import type { Position } from '../solver/position.ts';
import type { Turn } from '../turn.ts';

/** A wait in which nothing changed on the board. */
export interface Stall {
  readonly kind: 'stall';
  /** The index of the move that ended it. */
  readonly move: number;
  /** When it began. */
  readonly at: number;
  readonly ms: number;
}

/** Cells that were clicked one by one, though a chord on the number at `cell` opens them all. */
export interface MissedChord {
  readonly kind: 'missed-chord';
  /** The index of the first of those clicks. */
  readonly move: number;
  readonly at: number;
  readonly cell: number;
  readonly clicked: readonly number[];
  /** The mines that had yet to be flagged for it. Each is one that a single number gave away. */
  readonly toFlag: readonly number[];
  readonly saves: number;
}

/** A shorter wait is just the pace of play. */
const SHORTEST_STALL_MS = 2000;

/** Longest first. */
export function stallsIn(turns: readonly Turn[]): Stall[] {
  const changes = [...turns.entries()].filter(([, { effect }]) =>
    ['open', 'mark'].includes(effect.kind),
  );
  return changes
    .slice(1)
    .map(([move, turn], index): Stall => {
      const { at } = changes[index]![1].move;
      return { kind: 'stall', move, at, ms: turn.move.at - at };
    })
    .filter(({ ms }) => ms >= SHORTEST_STALL_MS)
    .sort((a, b) => b.ms - a.ms);
}

/** Largest saving first. No click and no flag is counted twice. */
export function missedChordsIn({ layout }: LaidRecord, turns: readonly Turn[]): MissedChord[] {
  const { size, numbers } = anatomyOf(layout);
  const isMine = (cell: number): boolean => numbers[cell] === -1;
  const unsaved = new Set(turns.flatMap((turn) => clickedIn(turn) ?? []));
  const [open, flags] = [new Set<number>(), new Set<number>()];
  const coveredAround = (cell: number): number[] =>
    neighboursOf(size, cell).filter((other) => !open.has(other));
  const openAround = (cell: number): number[] =>
    neighboursOf(size, cell).filter((other) => open.has(other));
  const isPlainMine = (mine: number): boolean =>
    openAround(mine).some((number) => coveredAround(number).every(isMine));

  const chordOn = (cell: number): Omit<MissedChord, 'kind' | 'move' | 'at'> => {
    const covered = coveredAround(cell);
    const toFlag = covered.filter((other) => isMine(other) && !flags.has(other));
    const clicked = covered.filter((other) => !isMine(other) && unsaved.has(other));
    const canChord =
      toFlag.every(isPlainMine) && covered.every((other) => isMine(other) || !flags.has(other));
    return { cell, clicked, toFlag, saves: canChord ? clicked.length - toFlag.length - 1 : 0 };
  };

  const missed: MissedChord[] = [];
  for (const [move, turn] of turns.entries()) {
    const cell = clickedIn(turn);
    const chords =
      cell !== null && !isMine(cell) && unsaved.has(cell) ? openAround(cell).map(chordOn) : [];
    const [best] = chords.sort((a, b) => b.saves - a.saves);
    if (best && best.saves > 0) {
      missed.push({ kind: 'missed-chord', move, at: turn.move.at, ...best });
      for (const each of best.clicked) unsaved.delete(each);
    }
    const { effect } = turn;
    if (effect.kind === 'open') for (const each of effect.cells) open.add(each);
    if (effect.kind === 'mark') flags[effect.to === 'flag' ? 'add' : 'delete'](effect.cell);
  }
  return missed.sort((a, b) => b.saves - a.saves);
}

/** What the solver is told of a game after these turns, of which none was fatal. */
export function positionAfter({ layout, mines }: LaidRecord, turns: readonly Turn[]): Position {
  const { size, numbers } = anatomyOf(layout);
  const open = new Set(turns.flatMap(({ effect }) => (effect.kind === 'open' ? effect.cells : [])));
  const symbols = numbers.map((number, cell) => (open.has(cell) ? String(number) : '#'));
  return { mines, view: inRows(symbols, size.columns).map((row) => row.join('')) };
}

/** The cell that a turn opened by a click on it, which a chord does not. */
function clickedIn({ move, effect }: Turn): number | null {
  const cell = 'cell' in move ? move.cell : null;
  return effect.kind === 'open' && effect.cells[0] === cell ? cell : null;
}
