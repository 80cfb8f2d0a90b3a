import { inRows, neighboursOf, pointOf, type Point, type Size } from '../grid.ts';
import { anatomyOf } from '../records/measures.ts';
import type { Advice } from '../solver/advice.ts';
import type { Verdict } from '../solver/coach.ts';
import type { Position } from '../solver/position.ts';
import type { Turn } from '../turn.ts';
import type { LaidRecord } from '../formats/replay.ts';
import type { MissedChord, Stall } from './lost-time.ts';

/** Each answer is null if it is too hard to work out. */
export interface ReviewSolver {
  /** Each covered cell's chance of a mine, row by row. */
  mineProbabilities(position: Position): Promise<(number | null)[][] | null>;
  judgeMove(position: Position, opened: Point[]): Promise<Verdict | null>;
}

type Judgement = Verdict | { readonly kind: 'wrong-flag' } | { readonly kind: 'too-complex' };

/** A move that is worth a second look. */
export type Finding = Judgement & {
  /** The move's index, and so the number of moves before it. */
  readonly move: number;
  readonly at: number;
  readonly cell: number;
  readonly isFatal: boolean;
  readonly isChord: boolean;
};

/** Anything in the review that can be opened. */
export type Remark = Finding | MissedChord | (Stall & { readonly advice: Advice | null });

export interface Review {
  readonly remarks: readonly Remark[];
  /** The share of the moves that have been judged, or how that ended. */
  readonly progress: number | 'done' | 'cut-short' | 'failed';
  readonly stalls: readonly Stall[];
  readonly chords: readonly MissedChord[];
}

export interface ReviewEvent {
  readonly remark?: Remark;
  readonly progress?: Review['progress'];
}

/** More than anybody would read, and few enough to draw. */
const MOST_FINDINGS = 500;

export function reviewAfter(review: Review, event: ReviewEvent): Review {
  const { remark, progress = review.progress } = event;
  return { ...review, progress, remarks: remark ? [...review.remarks, remark] : review.remarks };
}

/**
 * Judges each move by what the player could see before it. Only a wrong flag is judged by the
 * layout. It reports after each finding and each call to the solver, and can be stopped there.
 */
export async function* judgeMoves(
  { layout, mines }: LaidRecord,
  turns: readonly Turn[],
  solver: ReviewSolver,
): AsyncGenerator<ReviewEvent> {
  const { size, numbers } = anatomyOf(layout);
  const view = numbers.map(() => '#');
  // A safe cell stays safe, so most moves need no call to the solver.
  const provedSafe = new Set<number>();
  let hasStarted = false;
  let findings = 0;

  /** Null for a move that was provably safe. */
  async function judge(chosen: number[]): Promise<(Judgement & { cell: number }) | null> {
    const position = { mines, view: inRows(view, size.columns).map((row) => row.join('')) };
    const chances = (await solver.mineProbabilities(position))?.flat();
    chances?.forEach((chance, cell) => chance === 0 && provedSafe.add(cell));
    // The move is shown at the mine that it hit, or else at its riskiest cell.
    const weightOf = (cell: number): number =>
      Number(numbers[cell] === -1) + (chances?.[cell] ?? 0);
    const risked = chosen.filter((cell) => !provedSafe.has(cell));
    const [cell] = risked.sort((a, b) => weightOf(b) - weightOf(a));
    if (cell === undefined) return null;
    const points = risked.map((each) => pointOf(size, each));
    const verdict = chances && (await solver.judgeMove(position, points));
    return { cell, ...(verdict ?? { kind: 'too-complex' }) };
  }

  for (const [move, turn] of turns.entries()) {
    if (findings === MOST_FINDINGS) {
      yield { progress: 'cut-short' };
      return;
    }
    const { effect } = turn;
    const opened = effect.kind === 'open' ? effect.cells : [];
    const chosen = chosenIn(turn, opened, size);
    const isChord = 'cell' in turn.move && chosen.length > 0 && chosen[0] !== turn.move.cell;
    const place = { move, at: turn.move.at, isFatal: turn.status === 'lost', isChord };
    const progress = move / turns.length;
    if (effect.kind === 'mark' && effect.to === 'flag' && numbers[effect.cell] !== -1) {
      findings++;
      yield { progress, remark: { ...place, kind: 'wrong-flag', cell: effect.cell } };
    }
    // Nearly every game protects its first click.
    if (chosen.some((cell) => !provedSafe.has(cell)) && (hasStarted || place.isFatal)) {
      const judgement = await judge(chosen);
      if (judgement) findings++;
      yield judgement ? { progress, remark: { ...place, ...judgement } } : { progress };
    }
    for (const cell of opened) view[cell] = String(numbers[cell]);
    hasStarted ||= opened.length > 0;
  }
  yield { progress: 'done' };
}

/** The cells that a move opened itself, as against those that the spread then opened. */
function chosenIn({ move }: Turn, opened: readonly number[], size: Size): number[] {
  if (!('cell' in move) || move.cell === null) return [];
  if (opened.includes(move.cell)) return [move.cell];
  return neighboursOf(size, move.cell).filter((cell) => opened.includes(cell));
}
