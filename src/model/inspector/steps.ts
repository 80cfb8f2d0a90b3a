import type { Game } from '../game.ts';
import { isOver } from '../status.ts';
import { laneKeyOf } from './lanes.ts';
import type { Emission } from './trace.ts';

/** An emission as the inspector may show it. A value that is kept secret is not there at all. */
export type Step = (Emission | SecretStep) & {
  /** Idle time is one step of `ticks`. This is the last second that it reached, if any. */
  readonly seconds?: number;
};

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

const NEAR_MOVES = 24;
/** The lanes whose values only happen, and are not held. */
const EVENTS = new Set(['game', 'press', 'touch', 'move', 'ticks', 'turn', 'cue']);

export const NO_SECRETS: Secrets = { content: false, clues: false };

export function secretsOf(game: Game, chosen: number): Secrets {
  const clues = game.status === 'paused' && !game.practice;
  return { clues, content: clues || !(isOver(game.status) || game.board.cell(chosen).clicked) };
}

/** What the cursor steps through: all of the chosen cell's emissions, and the others' faces. */
export function stepsOf(emissions: readonly Emission[], chosen: number, secrets: Secrets): Step[] {
  const steps: Step[] = [];
  for (const emission of emissions) {
    const last = steps.at(-1);
    if (last && isIdle(last) && isIdle(emission)) steps[steps.length - 1] = folded(last, emission);
    else if (emission.lane === 'watched' && secrets.clues) {
      steps.push({ ...emission, value: { ...emission.value, text: 'hidden' } });
    } else if (emission.owner === undefined) steps.push(emission);
    else if (emission.owner === chosen) steps.push(guarded(emission, secrets));
    else if (emission.lane === 'face' && emission.cause !== 0) {
      const { value, owner, id, cause, moment } = emission;
      steps.push(guarded({ lane: 'faces', value, owner, id, cause, moment }, secrets));
    }
  }
  return steps;
}

type Idle = Step & { readonly lane: 'ticks' | 'seconds' };

function isIdle(step: Step): step is Idle {
  return step.cause === null && (step.lane === 'ticks' || step.lane === 'seconds');
}

/** It keeps its first id, so a cursor stays on it while it grows. */
function folded(before: Idle, next: Idle): Step {
  const ticksOf = ({ lane, value }: Idle): number => (lane === 'ticks' ? value : 0);
  const secondsOf = (step: Idle): number | undefined =>
    step.lane === 'seconds' ? step.value : step.seconds;
  const value = ticksOf(before) + ticksOf(next);
  if (value === 0) return { ...next, id: before.id };
  const seconds = secondsOf(next) ?? secondsOf(before);
  return { lane: 'ticks', value, seconds, id: before.id, cause: null, moment: next.moment };
}

/** The steps that have a marble in a lane that is not hidden. */
export function stepsOutside(hidden: ReadonlySet<string>, steps: readonly Step[]): readonly Step[] {
  if (hidden.size === 0) return steps;
  const shown = steps.filter(
    (step) =>
      !hidden.has(laneKeyOf(step)) || (step.seconds !== undefined && !hidden.has('seconds')),
  );
  return shown.length > 0 ? shown : steps.slice(0, 1);
}

/**
 * The emissions of the moves near this one, after the last earlier value of each lane. While live
 * no more is drawn, so that a move costs the same at the end of a long game as at its start.
 */
export function emissionsNear(
  emissions: readonly Emission[],
  move: number,
  chosen: number,
): readonly Emission[] {
  const lastMove = emissions.findLast(({ lane }) => lane === 'move')?.cause ?? 0;
  const centre = Math.min(move, lastMove);
  const indexOf = (cause: number): number =>
    emissions.findLastIndex((emission) => emission.lane === 'move' && emission.cause === cause);
  // The start moves on in strides, because each time it does, every marble shifts and is laid out again.
  const firstMove = centre - NEAR_MOVES - (centre % NEAR_MOVES);
  const start = firstMove > 0 ? Math.max(0, indexOf(firstMove)) : 0;
  const end = centre + NEAR_MOVES < lastMove ? indexOf(centre + NEAR_MOVES) : emissions.length;
  const earlier: Emission[] = [];
  const lanes = new Set<string>();
  for (let index = start - 1; index >= 0; index--) {
    const emission = emissions[index];
    if (!emission || (emission.owner ?? chosen) !== chosen || EVENTS.has(emission.lane)) continue;
    if (lanes.size < lanes.add(laneKeyOf(emission)).size) earlier.unshift(emission);
  }
  return earlier.concat(emissions.slice(start, end < 0 ? undefined : end));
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
