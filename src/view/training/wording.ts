import type { Size } from '../../model/grid.ts';
import type { Field } from '../../model/minefield.ts';
import { percent } from '../../model/shared/percent.ts';
import { counted } from '../../model/shared/words.ts';
import {
  say,
  type Sentence,
  type ShownNumber,
  type ProofStep,
} from '../../model/solver/proof/step.ts';
import type { AnswerVerdict } from '../../model/solver/puzzles/puzzle.ts';
import type { Tutorial } from '../../model/solver/puzzles/tutorial.ts';
import type { Rung } from '../../model/training/ladder.ts';
import { TUTORIAL_MOVES } from '../../model/training/tutorial.ts';
import { proofMessage, verdictMessage, type BoardMessage } from '../shared/proof/wording.ts';
import type { Card } from './card.ts';

interface Circumstances {
  readonly timeMs: number;
  readonly wasHelped: boolean;
  /** Whether the cells held no mine. */
  readonly wasLucky: boolean;
  readonly isChord: boolean;
}

const WAYS_OUT = { ladder: 'Ladder', leave: 'Leave' };
const NO_MISTAKES =
  'There are none to solve. A game that you lose with a safe move on the board comes back here.';

export const WAITING_CARD: Card = {
  title: '',
  text: 'Getting ready…',
  labels: { next: 'Skip', ...WAYS_OUT },
};

export const NO_MISTAKES_CARD: Card = {
  title: 'Your mistakes',
  text: NO_MISTAKES,
  labels: WAYS_OUT,
  focus: 'ladder',
  announcement: `Your mistakes: ${NO_MISTAKES}`,
};

export function puzzleCard(title: string, { columns, rows, mines }: Field): Card {
  const text = `Open a cell that is provably safe. The board has ${counted(mines, 'mine')}.`;
  const announcement = `Puzzle: ${title}, ${columns} by ${rows}. ${text}`;
  return { ...WAITING_CARD, title, text, announcement };
}

export function answeredCard(title: string, text: string, isPraise: boolean): Card {
  const labels = { next: 'Next puzzle', ...WAYS_OUT };
  return { title, text, labels, isPraise, primary: 'next', focus: isPraise ? 'next' : undefined };
}

export function tutorialCard(step: number): Card {
  const [title, steps] = ['Tutorial', TUTORIAL_MOVES.length];
  const labels = { ladder: 'Puzzles', leave: 'Start playing' };
  if (step === steps) return { title, text: 'Done.', labels, primary: 'leave' };
  return { title, text: `Step ${step + 1} of ${steps}`, labels: { leave: 'Leave' } };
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

/** Why a step of the tutorial is said, and the words that then come before it. */
const CUES = { none: '', slip: 'Not that. ', hint: 'The board shows the way. ' };
export type Cue = keyof typeof CUES;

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
  cue: Cue,
): BoardMessage {
  const how = HOW[matchMedia('(pointer: coarse)').matches ? 'touch' : 'mouse'][step];
  const ask = (task: string): string => `${CUES[cue]}${task} ${how}`;
  const still = (numbers: ShownNumber[], sentence: Sentence): ProofStep => ({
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
