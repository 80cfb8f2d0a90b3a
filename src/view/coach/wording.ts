import type { Hint } from '../../model/coach/hints.ts';
import type { Game } from '../../model/game.ts';
import type { Size } from '../../model/grid.ts';
import type { Verdict } from '../../model/solver/coach.ts';
import type { Proof } from '../../model/solver/proof/proof.ts';
import { namesOf, say, type Sentence } from '../../model/solver/proof/step.ts';
import { adviceMessage, verdictMessage, type BoardMessage } from '../shared/proof/wording.ts';

/** As much of the advice as its grade gives away. A guess has nothing to be found, so it comes at once. */
export function hintMessage(size: Size, { grade, advice }: Hint): BoardMessage {
  if (grade === 'why' || advice.kind === 'guess') return adviceMessage(size, advice);
  if (grade === 'whether') {
    const where = advice.kind === 'wrong-flag' ? ', under a wrong flag' : '';
    return { headline: `There is a safe move${where}.`, prompt: 'Ask again to see where to look.' };
  }
  const { proof } = advice;
  const [headline, sentence] = whereToLook(proof);
  const still = { ...proof.outline, sentence };
  return { headline, still, prompt: 'Ask again for the answer and why.' };
}

function whereToLook({ pattern, outline: { numbers, known } }: Proof): [string, Sentence] {
  const names = namesOf(numbers);
  if (pattern === 'basic') {
    return ['Look at one number.', say`Which cells around ${names} can still hold a mine?`];
  }
  if (pattern === 'chain') {
    return ['Look for a chain.', say`What does each of ${names} leave for the next?`];
  }
  if (pattern === 'mine-count') {
    const cells = known.filter(({ isMine }) => isMine).map(({ cell }) => cell);
    const besides = cells.length > 0 ? say`, besides ${{ cells, as: 'known' }}` : [];
    const where = numbers.length > 0 ? say`, and how many go to ${names}` : [];
    return ['Look at the mine count.', say`How many mines are left${besides}${where}?`];
  }
  const isReduced = numbers.some(({ number, needs }) => needs < number);
  const reading = isReduced ? ', once their known mines are taken off' : '';
  return [`Look at this ${pattern}.`, say`It is made by ${names}${reading}.`];
}

/** The verdict on the fatal move of a game that is lost. */
export function lossMessage(game: Game, verdict: Verdict): BoardMessage {
  const last = game.record.moves.at(-1);
  const isChord = !!last && 'cell' in last && game.cells[last.cell ?? -1]?.face !== 'mine-hit';
  const message = verdictMessage(game.field, verdict, isChord);
  // Only a wrong flag can make a chord fatal.
  return isChord ? { ...message, headline: `A flag was wrong. ${message.headline}` } : message;
}
