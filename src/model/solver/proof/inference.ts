/** Something known about a covered cell. */
export interface Fact {
  readonly cell: number;
  readonly isMine: boolean;
  /** Null if the fact is only supposed. */
  readonly because: Inference | null;
}

/** An open number, with the covered cells that it touches. */
export interface Witness {
  readonly cell: number;
  readonly number: number;
  readonly covered: readonly number[];
}

/**
 * One use of the two-number rule of `deduction.ts`: the cells that only `high` touches are mines,
 * and those that only `low` touches are safe. With one of the two left out, it is the one-number
 * rule.
 */
export interface Inference {
  readonly high: Witness | null;
  readonly low: Witness | null;
  /** The facts that it leans on: safe cells that only `high` touches, and mines for `low`. */
  readonly premises: readonly Fact[];
  /** Every clue that it rests on, through its premises too. */
  readonly clues: ReadonlySet<number>;
  readonly comparesNumbers: boolean;
  readonly isSupposed: boolean;
  /** The cells that it decides. None means a clash: the numbers cannot be met. */
  readonly mines: readonly number[];
  readonly safe: readonly number[];
}

/** The covered cells that `owner` touches and `other` does not. */
export function ownCells(owner: Witness | null, other: Witness | null): readonly number[] {
  if (!owner) return [];
  return other ? owner.covered.filter((cell) => !other.covered.includes(cell)) : owner.covered;
}

export function isClash({ mines, safe }: Inference): boolean {
  return mines.length + safe.length === 0;
}

/** What these numbers add to the facts, or null if nothing. */
export function infer(
  high: Witness | null,
  low: Witness | null,
  facts: ReadonlyMap<number, Fact>,
): Inference | null {
  const highCells = ownCells(high, low);
  const lowCells = ownCells(low, high);
  const premises: Fact[] = [];
  for (const cell of highCells)
    if (facts.get(cell)?.isMine === false) premises.push(facts.get(cell)!);
  for (const cell of lowCells) if (facts.get(cell)?.isMine) premises.push(facts.get(cell)!);
  // Each premise takes one from the most by which `high` can exceed `low`.
  const slack = highCells.length - premises.length - ((high?.number ?? 0) - (low?.number ?? 0));
  if (slack > 0) return null;

  const isNew = (cell: number): boolean => slack === 0 && !facts.has(cell);
  const mines = highCells.filter(isNew);
  const safe = lowCells.filter(isNew);
  if (slack === 0 && mines.length + safe.length === 0) return null;

  const clues = new Set<number>();
  for (const { because } of premises) because?.clues.forEach((clue) => clues.add(clue));
  for (const witness of [high, low]) if (witness) clues.add(witness.cell);
  const comparesNumbers =
    (high !== null && low !== null) || premises.some(({ because }) => because?.comparesNumbers);
  const isSupposed = premises.some(({ because }) => because?.isSupposed ?? true);
  return { high, low, premises, clues, comparesNumbers, isSupposed, mines, safe };
}
