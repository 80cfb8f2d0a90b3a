// The steps for one use of the one-number or the two-number rule.
import { counted } from '../../shared/words.ts';
import { verdictOn, type Explanation } from './explanation.ts';
import { ownCells, type Fact, type Inference, type Witness } from './inference.ts';
import { say, type NamedCells, type ShownNumber } from './step.ts';

/** An inference, with only those of its results that the proof goes on to use. */
export interface Use extends Pick<Inference, 'high' | 'low'> {
  readonly mines: number[];
  readonly safe: number[];
}

/** The uses behind these facts, each after those that it leans on. */
export function usesBehind(facts: readonly Fact[]): (Use & { isSupposed: boolean })[] {
  const uses = new Map<Inference, Use & { isSupposed: boolean }>();
  const seen = new Set<Fact>();
  const add = (fact: Fact): void => {
    const { cell, isMine, because } = fact;
    if (!because || seen.has(fact)) return;
    seen.add(fact);
    because.premises.forEach(add);
    if (!uses.has(because)) uses.set(because, { ...because, mines: [], safe: [] });
    uses.get(because)![isMine ? 'mines' : 'safe'].push(cell);
  };
  facts.forEach(add);
  return [...uses.values()];
}

/**
 * Explains each use in turn, up to a clash if a supposition leads to one. `goal` is the cell that
 * the proof is about: the step that reaches it names no other.
 */
export function explainUses(explanation: Explanation, uses: readonly Use[], goal?: number): void {
  for (const use of uses) {
    if (explainClash(explanation, use)) return;
    const { high, low } = use;
    const safe = explanation.unknownIn(use.safe);
    if (safe.length + explanation.unknownIn(use.mines).length === 0) continue;
    const mines = use.mines.includes(goal!) ? [goal!] : explanation.unknownIn(ownCells(high, low));
    const isLowFull = low && explanation.shown(low).needs === 0;
    if (isLowFull && safe.length > 0) explainFull(explanation, low, safe);
    if (isLowFull && use.mines.length === 0) continue;
    if (high && low) explainPair(explanation, high, low, mines, explanation.unknownIn(safe));
    else if (high) explainCramped(explanation, high, mines);
  }
}

/** "1 mine", or "1 more mine" if some are known. */
export function needsOf({ number, needs }: ShownNumber): string {
  return counted(needs, needs < number ? 'more mine' : 'mine').replace(/^0/, 'no');
}

export function sharedBy(explanation: Explanation, one: Witness, other: Witness): NamedCells {
  const cells = one.covered.filter((cell) => other.covered.includes(cell));
  return { cells: explanation.unknownIn(cells), as: 'shared' };
}

/** A number that has all its mines. */
function explainFull(explanation: Explanation, witness: Witness, safe: number[]): void {
  const clue = explanation.shown(witness);
  const mines = clue.number === 1 ? 'its mine' : `its ${clue.number} mines`;
  const reason = clue.number === 0 ? 'touches no mines' : `already has ${mines}`;
  explanation.add(say`${clue} ${reason}, so ${verdictOn(safe, false)}.`, { numbers: [clue], safe });
}

/** A number that has only just room for its mines. */
function explainCramped(explanation: Explanation, witness: Witness, mines: number[]): void {
  const clue = explanation.shown(witness);
  const reason =
    clue.needs === witness.covered.length
      ? `touches only ${counted(clue.needs, 'covered cell')}`
      : `needs ${needsOf(clue)} and has only ${counted(clue.needs, 'cell')} left`;
  const sentence = say`${clue} ${reason}, so ${verdictOn(mines, true)}.`;
  explanation.add(sentence, { numbers: [clue], mines });
}

function explainPair(
  explanation: Explanation,
  highWitness: Witness,
  lowWitness: Witness,
  mines: number[],
  safe: number[],
): void {
  const [high, low] = [explanation.shown(highWitness), explanation.shown(lowWitness)];
  const shared = sharedBy(explanation, highWitness, lowWitness);
  if (shared.cells.length === 0) return explainCramped(explanation, highWitness, mines);
  const exactly = [{ cells: shared.cells, holds: String(low.needs) }];
  const areSafe = verdictOn(safe, false);

  if (mines.length === 0) {
    const drawing = { numbers: [high, low], groups: exactly };
    explanation.add(say`${high} needs ${needsOf(high)}, which can only be in ${shared}.`, drawing);
    const sentence = say`That gives ${low} all that it needs too, so ${areSafe}.`;
    return explanation.add(sentence, { ...drawing, safe });
  }

  const atMost = { numbers: [low, high], groups: [{ ...shared, holds: `≤${low.needs}` }] };
  const others = counted(high.needs - low.needs, 'other cell');
  explanation.add(
    say`${low} needs ${needsOf(low)}, so at most ${low.needs} can be in ${shared}.`,
    atMost,
  );
  explanation.add(
    say`${high} needs ${high.needs} and has only ${others}, so ${verdictOn(mines, true)}.`,
    { ...atMost, mines },
  );
  if (safe.length === 0) return;
  const numbers = [low, explanation.shown(highWitness)];
  explanation.add(
    say`${high} has ${low.needs} more in ${shared}, which is all that ${low} needs, so ${areSafe}.`,
    { numbers, groups: exactly, safe },
  );
}

/** Adds a step if these numbers can no longer be met, and says whether it did. */
function explainClash(explanation: Explanation, { high, low }: Use): boolean {
  for (const witness of [low, high].filter((each) => each !== null)) {
    const clue = explanation.shown(witness);
    if (clue.needs >= 0 && clue.needs <= explanation.unknownIn(witness.covered).length) continue;
    const problem = clue.needs < 0 ? 'touches too many' : 'has too few cells left for its';
    const numbers = [{ ...clue, needs: clue.needs < 0 ? clue.number : clue.needs }];
    explanation.add(say`Now ${clue} ${problem} mines.`, { numbers });
    return true;
  }
  if (!high || !low) return false;
  const [more, fewer] = [explanation.shown(high), explanation.shown(low)];
  const least = more.needs - explanation.unknownIn(ownCells(high, low)).length;
  if (least <= fewer.needs) return false;
  const shared = sharedBy(explanation, high, low);
  const allowed = fewer.needs === 0 ? 'none' : `only ${fewer.needs}`;
  explanation.add(
    say`Now ${more} needs at least ${counted(least, 'mine')} in ${shared}, but ${fewer} allows ${allowed}.`,
    { numbers: [more, fewer], groups: [{ ...shared, holds: `≥${least}` }] },
  );
  return true;
}
