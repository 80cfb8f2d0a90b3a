import * as v from 'valibot';
import { sameCategory, type Category } from '../records/category.ts';
import { count, id, parserOf } from '../records/stored.ts';
import { PATTERNS, type Pattern } from '../solver/proof/patterns.ts';

const CAUSES = [
  'provable-mine',
  'avoidable-guess',
  'forced-guess',
  'unavoidable-guess',
  'too-complex',
] as const;

const lossSchema = v.object({
  id,
  category: v.object({ columns: count, rows: count, mines: count, noGuess: v.boolean() }),
  isPractice: v.boolean(),
  kind: v.picklist(CAUSES),
  pattern: v.nullable(v.picklist(PATTERNS)),
  puzzleKey: v.nullable(v.number()),
});

/** What is known of the history: the games that have been looked at, and the lost ones among them. */
export const parseJudged = parserOf(
  v.object({ version: v.literal(1), seen: v.array(id), losses: v.array(lossSchema) }),
);

export type JudgedLoss = v.InferOutput<typeof lossSchema>;

export interface Cause {
  readonly kind: JudgedLoss['kind'];
  readonly games: number;
  /** The commonest first. */
  readonly patterns: readonly (readonly [Pattern, number])[];
}

/** Why the games on one board were lost. Practice is left out, as from all statistics. */
export function causesOf(losses: readonly JudgedLoss[], category: Category): Cause[] {
  const own = losses.filter((loss) => !loss.isPractice && sameCategory(loss.category, category));
  return CAUSES.map((kind) => {
    const games = own.filter((loss) => loss.kind === kind);
    const patterns = PATTERNS.map(
      (pattern) => [pattern, games.filter((loss) => loss.pattern === pattern).length] as const,
    );
    const met = patterns.filter(([, times]) => times > 0).sort((a, b) => b[1] - a[1]);
    return { kind, games: games.length, patterns: met };
  }).filter(({ games }) => games > 0);
}

/** The ids of the losses that are still to be solved, newest first. A position comes only once. */
export function mistakesOf(
  losses: readonly JudgedLoss[],
  isSolved: (id: string) => boolean,
): string[] {
  const taken = new Set(losses.filter(({ id }) => isSolved(id)).map((loss) => loss.puzzleKey));
  return losses
    .toSorted((a, b) => (a.id < b.id ? 1 : -1))
    .filter(({ puzzleKey }) => puzzleKey !== null && !taken.has(puzzleKey) && taken.add(puzzleKey))
    .map(({ id }) => id);
}

/** Once round `ids`, which come newest first, from the one that is next older than `last`. */
export function* inTurnAfter(ids: readonly string[], last?: string): Generator<string> {
  const start = last
    ? Math.max(
        0,
        ids.findIndex((id) => id < last),
      )
    : 0;
  for (let step = 0; step < ids.length; step++) yield ids[(start + step) % ids.length]!;
}
