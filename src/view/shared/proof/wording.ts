import { indexOf, type Size } from '../../../model/grid.ts';
import { say, type ProofStep } from '../../../model/solver/proof/step.ts';
import { percent } from '../../../model/shared/percent.ts';
import type { Advice } from '../../../model/solver/advice.ts';
import type { Verdict } from '../../../model/solver/coach.ts';
import type { Pattern } from '../../../model/solver/proof/patterns.ts';
import type { Proof } from '../../../model/solver/proof/proof.ts';
import type { MarkedCell } from './picture.ts';

export interface BoardMessage {
  readonly headline: string;
  /** Marked on the board throughout. */
  readonly answer?: MarkedCell;
  /** Stepped through. */
  readonly proof?: Proof;
  /** In place of a proof: one picture, with its sentence. */
  readonly still?: ProofStep;
  /** What the player can do next. */
  readonly prompt?: string;
}

export const PATTERN_NAMES: Record<Pattern, string> = {
  basic: 'One number',
  '1-1': '1-1',
  '1-2': '1-2',
  '1-2-1': '1-2-1',
  '1-2-2-1': '1-2-2-1',
  chain: 'Chain',
  'mine-count': 'Mine count',
};

/** A proof with its answer marked. */
export function proofMessage(
  size: Size,
  proof: Proof,
  is: 'safe' | 'mine',
  headline: string,
): BoardMessage {
  return { headline, proof, answer: { cell: indexOf(size, proof.cell), is } };
}

/** All of the advice at once: a safe cell and why, or else the best guess. */
export function adviceMessage(size: Size, advice: Advice): BoardMessage {
  if (advice.kind !== 'guess') {
    const headline =
      advice.kind === 'safe' ? 'The ticked cell is safe.' : 'The ticked flag is wrong.';
    return proofMessage(size, advice.proof, 'safe', headline);
  }
  const { cell, chance } = advice.guess;
  return {
    headline: `No cell is provably safe. The best guess is the dashed cell: its chance of a mine is ${percent(chance)}.`,
    answer: { cell: indexOf(size, cell), is: 'guess' },
  };
}

/** The verdict on a move that was not safe. */
export function verdictMessage(size: Size, verdict: Verdict, isChord: boolean): BoardMessage {
  if (verdict.kind === 'provable-mine') {
    const headline = isChord ? 'That chord opened a provable mine.' : 'That was a provable mine.';
    return proofMessage(size, verdict.proof, 'mine', headline);
  }

  const taken = percent(verdict.taken.chance);
  const risk = isChord
    ? `The chord’s chance of a mine was ${taken}`
    : `Its chance of a mine was ${taken}`;
  if (verdict.kind === 'avoidable-guess') {
    const headline = `That was an avoidable guess. ${risk}, while the ticked cell was provably safe.`;
    return proofMessage(size, verdict.safe, 'safe', headline);
  }

  if (verdict.kind === 'unavoidable-guess') {
    const { group: cells } = verdict;
    return {
      headline: `That guess was unavoidable. ${risk}, the lowest in its group.`,
      still: {
        sentence: say`No other cell could ever tell anything about ${{ cells, as: 'shared' }}.`,
        numbers: [],
        groups: [{ cells, holds: String(verdict.mines) }],
        known: [],
      },
    };
  }

  const forced = `That was a forced guess. ${risk}`;
  const { cell, chance } = verdict.safest;
  if (percent(chance) === taken) return { headline: `${forced}, the best on offer.` };
  return {
    headline: `${forced}; the best on offer was ${percent(chance)}, at the dashed cell.`,
    answer: { cell: indexOf(size, cell), is: 'guess' },
  };
}
