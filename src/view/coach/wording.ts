import { indexOf, type Point } from '../../model/grid.ts';
import type { Game } from '../../model/game.ts';
import type { Verdict } from '../../model/solver/coach.ts';
import type { Proof } from '../../model/solver/proof/proof.ts';
import { withPlaces } from '../../model/solver/proof/step.ts';
import { placeOf } from '../../model/shared/words.ts';
import type { Hint } from '../../model/coach/hints.ts';
import { percent } from '../../model/shared/percent.ts';

/** What the coach says, and which cells it points at meanwhile. */
export interface CoachMessage {
  readonly headline: string;
  /** What the player can do next. */
  readonly prompt?: string;
  readonly steps?: readonly string[];
  readonly target?: { readonly cell: number; readonly is: 'safe' | 'mine' | 'guess' };
  readonly clues?: readonly number[];
}

export function hintMessage(game: Game, { grade, advice }: Hint): CoachMessage {
  if (advice.kind === 'guess') {
    const { cell, chance } = advice.guess;
    const best = `The best guess is ${placeIn(game, cell)}`;
    return {
      headline: `No cell is provably safe. ${best}: its chance of a mine is ${percent(chance)}.`,
      target: { cell: indexOf(game.field, cell), is: 'guess' },
    };
  }

  const isFlag = advice.kind === 'wrong-flag';
  if (grade === 'whether') {
    return {
      headline: isFlag ? 'There is a safe move, under a wrong flag.' : 'There is a safe move.',
      prompt: 'Ask again to see where.',
    };
  }

  const where = placeIn(game, advice.proof.cell);
  const headline = isFlag
    ? `The flag at ${where} is wrong: that cell is safe.`
    : `The cell at ${where} is safe.`;
  const { target, ...reason } = shown(game, advice.proof, 'safe');
  if (grade === 'where') return { headline, target, prompt: 'Ask again to see why.' };
  return { headline, target, ...reason };
}

/** The verdict on the fatal move of a game that is lost. */
export function verdictMessage(game: Game, verdict: Verdict): CoachMessage {
  // Only a wrong flag can make a chord fatal.
  const last = game.record.moves.at(-1);
  const isChord = last && 'cell' in last && game.cells[last.cell ?? -1]?.face !== 'mine-hit';
  const cause = isChord ? 'Your chord trusted a wrong flag. ' : '';

  if (verdict.kind === 'provable-mine') {
    return { headline: `${cause}That was a provable mine.`, ...shown(game, verdict.proof, 'mine') };
  }

  const risk = `Its chance of a mine was ${percent(verdict.taken.chance)}`;
  if (verdict.kind === 'avoidable-guess') {
    const safe = `${placeIn(game, verdict.safe.cell)} was provably safe`;
    const headline = `${cause}That was an avoidable guess. ${risk}, while ${safe}.`;
    return { headline, ...shown(game, verdict.safe, 'safe') };
  }

  const forced = `${cause}That was a forced guess. ${risk}`;
  const { cell, chance } = verdict.safest;
  if (percent(chance) === percent(verdict.taken.chance)) {
    return { headline: `${forced}, the best on offer.` };
  }
  return {
    headline: `${forced}; the best on offer was ${percent(chance)}, at ${placeIn(game, cell)}.`,
    target: { cell: indexOf(game.field, cell), is: 'guess' },
  };
}

function shown({ field }: Game, proof: Proof, is: 'safe' | 'mine'): Omit<CoachMessage, 'headline'> {
  return {
    steps: proof.steps.map(({ sentence }) => withPlaces(sentence, (cell) => placeOf(field, cell))),
    target: { cell: indexOf(field, proof.cell), is },
    clues: proof.clues.map((clue) => indexOf(field, clue)),
  };
}

function placeIn({ field }: Game, point: Point): string {
  return placeOf(field, indexOf(field, point));
}
