// The rungs are the coach's patterns, simplest first.
import * as v from 'valibot';
import type { Random } from '../random.ts';
import { count, parserOf } from '../records/stored.ts';
import { medianOf } from '../shared/median.ts';
import { PATTERNS, type Pattern } from '../solver/proof/patterns.ts';

/** A rung is judged by its latest answers, so that old slips do not count for ever. */
export const ANSWERS_KEPT = 20;
/** After so many right answers on a rung, the next one joins the mix. */
const RIGHT_TO_CLIMB = 3;
/** A rung counts as slow once its answers take longer than this. */
const FLUENT_MS = 5000;

export const parseAnswer = parserOf(v.object({ isRight: v.boolean(), timeMs: count }));
export type Answer = ReturnType<typeof parseAnswer>;

export interface Rung {
  readonly pattern: Pattern;
  readonly tries: number;
  readonly right: number;
  /** Of the right answers. */
  readonly medianMs: number | null;
}

/** `answers` come oldest first. */
export function rungOf(pattern: Pattern, answers: readonly Answer[]): Rung {
  const latest = answers.slice(-ANSWERS_KEPT);
  const times = latest.flatMap(({ isRight, timeMs }) => (isRight ? [timeMs] : []));
  return { pattern, tries: latest.length, right: times.length, medianMs: medianOf(times) };
}

/** Draws from the rungs that the player has reached or tried. The weak ones come up most. */
export function nextPattern(ladder: readonly Rung[], random: Random): Pattern {
  const firstUnlearnt = ladder.findIndex(({ right }) => right < RIGHT_TO_CLIMB);
  const weights = ladder.map((rung, index) =>
    rung.tries > 0 || index === firstUnlearnt ? weaknessOf(rung) : 0,
  );
  let draw = random() * weights.reduce((sum, weight) => sum + weight);
  return ladder.find((_, index) => (draw -= weights[index]!) < 0)?.pattern ?? 'basic';
}

/** From 1 for a rung that is right and quick, up to 9. */
function weaknessOf({ tries, right, medianMs }: Rung): number {
  const missed = 1 - right / Math.max(tries, RIGHT_TO_CLIMB);
  const slowness = 1 - FLUENT_MS / Math.max(medianMs ?? Infinity, FLUENT_MS);
  return 1 + 6 * missed + 2 * slowness;
}

/** The pattern in `#puzzle=1-2-1`, or null for a mix. Throws an error that names the cause. */
export function patternInLink(text: string): Pattern | null {
  const name = text.trim().toLowerCase();
  const pattern = PATTERNS.find((pattern) => pattern === name);
  if (pattern || name === '') return pattern ?? null;
  throw new RangeError(
    `The puzzle must be one of ${PATTERNS.join(', ')}, not "${text.slice(0, 40)}".`,
  );
}
