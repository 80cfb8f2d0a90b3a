import type { Game } from '../game.ts';
import { isOver } from '../status.ts';
import type { Emission } from './trace.ts';

/** An emission as the inspector may show it. A value that is kept secret is not there at all. */
export type Step = Emission | SecretStep;

interface SecretStep extends Omit<Emission, 'lane' | 'value'> {
  readonly lane: 'content' | 'face' | 'faces';
  readonly value: 'hidden';
}

/** What the player must not learn from the inspector. */
export interface Secrets {
  /** What lies under the chosen cell. */
  readonly content: boolean;
  /** The numbers on the board, which a pause hides because the clock is stopped. */
  readonly clues: boolean;
}

export const NO_SECRETS: Secrets = { content: false, clues: false };

export function secretsOf(game: Game, chosen: number): Secrets {
  const clues = game.status === 'paused' && !game.practice;
  return { clues, content: clues || !(isOver(game.status) || game.board.cell(chosen).clicked) };
}

/** What the cursor steps through: all of the chosen cell's emissions, and the others' faces. */
export function stepsOf(emissions: readonly Emission[], chosen: number, secrets: Secrets): Step[] {
  const steps: Step[] = [];
  for (const emission of emissions) {
    if (emission.owner === undefined) steps.push(emission);
    else if (emission.owner === chosen) steps.push(guarded(emission, secrets));
    else if (emission.lane === 'face' && emission.cause !== 0) {
      const { value, owner, id, cause, moment } = emission;
      steps.push(guarded({ lane: 'faces', value, owner, id, cause, moment }, secrets));
    }
  }
  return steps;
}

function guarded(emission: Emission, secrets: Secrets): Step {
  const { lane, value } = emission;
  const isClue = (lane === 'face' || lane === 'faces') && typeof value === 'number';
  const isSecret = (lane === 'content' && secrets.content) || (isClue && secrets.clues);
  return isSecret ? { ...emission, lane, value: 'hidden' } : emission;
}

/** The place of the last step at or before this emission, which may itself be hidden. */
export function indexOfStep(steps: readonly Step[], id: number): number {
  return Math.max(
    0,
    steps.findLastIndex((step) => step.id <= id),
  );
}

/** The place of the nearest move before or after this place. With none, it is just off that end. */
export function indexOfMove(steps: readonly Step[], from: number, direction: 1 | -1): number {
  let place = from + direction;
  while (steps[place] && steps[place]?.lane !== 'move') place += direction;
  return place;
}

/** The cell that a step is about, if it is about one. */
export function cellOf({ owner, value }: Step): number | null {
  const isOnCell = typeof value === 'object' && value !== null && 'cell' in value;
  return owner ?? (isOnCell ? value.cell : null);
}
