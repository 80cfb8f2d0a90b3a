// How a player is taken through a proof.
import { distinctUntilChanged, scan, startWith, type Observable } from 'rxjs';
import type { Proof } from '../solver/proof/proof.ts';
import type { Picture, ProofStep } from '../solver/proof/step.ts';

/** Leaves out the steps in which one number finds only mines that the player has flagged. */
export function stepsWorthShowing(
  { steps }: Proof,
  isFlagged: (cell: number) => boolean,
): ProofStep[] {
  const isOldNews = ({ numbers, groups, known }: ProofStep): boolean => {
    const found = known.filter(({ isNew }) => isNew);
    return (
      numbers.length === 1 &&
      groups.length === 0 &&
      found.length > 0 &&
      found.every(({ cell, isMine, isSupposed }) => isMine && !isSupposed && isFlagged(cell))
    );
  };
  return steps.filter((step) => step === steps.at(-1) || !isOldNews(step));
}

/** A letter for each number, in the order in which they first show. A number keeps its letter. */
export function lettersOf(pictures: readonly Picture[]): Map<number, string> {
  const cells = new Set(pictures.flatMap(({ numbers }) => numbers.map(({ cell }) => cell)));
  // I and O look like digits.
  const alphabet = 'ABCDEFGHJKLMNPQRSTUVWXYZ';
  return new Map([...cells].map((cell, index) => [cell, alphabet[index % alphabet.length]!]));
}

/**
 * The index of the step on show, as the player goes back (b) and forward (f) through three.
 *
 *     move$    -b-f-f-f-b-
 *     index$   0--1-2---1-
 */
export function stepIndexOf(move$: Observable<number>, count: number): Observable<number> {
  return move$.pipe(
    scan((index, move) => Math.max(0, Math.min(index + move, count - 1)), 0),
    startWith(0),
    distinctUntilChanged(),
  );
}
