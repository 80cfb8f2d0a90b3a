import type { Size } from '../../model/grid.ts';
import { percent } from '../../model/shared/percent.ts';
import { say, type Sentence, type ShownNumber, type Step } from '../../model/solver/proof/step.ts';
import type { AnswerVerdict } from '../../model/solver/puzzles/puzzle.ts';
import type { Tutorial } from '../../model/solver/puzzles/tutorial.ts';
import type { Rung } from '../../model/training/ladder.ts';
import { TUTORIAL_MOVES } from '../../model/training/tutorial.ts';
import { proofMessage, verdictMessage, type BoardMessage } from '../shared/proof/wording.ts';

interface Circumstances {
  readonly timeMs: number;
  readonly wasHelped: boolean;
  /** Whether the cells held no mine. */
  readonly wasLucky: boolean;
  readonly isChord: boolean;
}

export function formatSeconds(ms: number): string {
  return `${(ms / 1000).toFixed(1)} s`;
}

export function describeRung({ tries, right, medianMs }: Rung): string {
  return `${right} of ${tries} right${medianMs === null ? '' : `, typically in ${formatSeconds(medianMs)}`}.`;
}

export function answerMessage(
  size: Size,
  verdict: AnswerVerdict,
  { timeMs, wasHelped, wasLucky, isChord }: Circumstances,
): BoardMessage {
  if (verdict.kind === 'safe') {
    const headline = wasHelped
      ? 'Right, but with help, so it counts as missed.'
      : `Right, in ${formatSeconds(timeMs)}.`;
    return proofMessage(size, verdict.proof, 'safe', headline);
  }
  if (verdict.kind !== 'avoidable-guess') return verdictMessage(size, verdict, isChord);
  const what = wasLucky ? 'That was a lucky guess, not a proof' : 'That was a guess, and a mine';
  const headline = `${what}: its risk was ${percent(verdict.taken.chance)}. The ticked cell is provably safe.`;
  return proofMessage(size, verdict.safe, 'safe', headline);
}

const HOW = {
  touch: ['Tap it.', 'Touch and hold it.', 'Tap the number.'],
  mouse: [
    'Click it, or press Enter.',
    'Right-click it, or press F.',
    'Click the number, or press Enter on it.',
  ],
};

/** A step of the tutorial, in the words of the player's own device. */
export function tutorialMessage(
  { first, pointer, mine, satisfied }: Tutorial,
  step: number,
  isSlip: boolean,
): BoardMessage {
  const how = HOW[matchMedia('(pointer: coarse)').matches ? 'touch' : 'mouse'][step];
  const ask = (task: string): string => `${isSlip ? 'Not that. ' : ''}${task} ${how}`;
  const still = (numbers: ShownNumber[], sentence: Sentence): Step => ({
    numbers,
    sentence,
    groups: [],
    known: [],
  });
  const one = (cell: number): ShownNumber => ({ cell, number: 1, needs: 1 });

  switch (TUTORIAL_MOVES[step]) {
    case 'reveal':
      return {
        headline: ask('Reveal the ticked cell.'),
        answer: { cell: first, is: 'safe' },
        prompt: 'A number counts the mines in the eight cells around it.',
      };
    case 'mark':
      return {
        headline: ask('Flag the dashed cell.'),
        answer: { cell: mine, is: 'guess' },
        still: still(
          [one(pointer)],
          say`${one(pointer)} touches 1 mine and only one covered cell, so that is the mine.`,
        ),
      };
    case 'chord':
      return {
        headline: ask('Now chord.'),
        still: still(
          [one(satisfied)],
          say`${one(satisfied)} has its 1 mine flagged, so the rest around it is safe. A chord opens it all at once.`,
        ),
      };
    default:
      return {
        headline: 'Those are all the moves. Reveal every cell that is not a mine, and you win.',
      };
  }
}
