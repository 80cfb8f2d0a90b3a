import type { Witness } from './inference.ts';
import { say, type CountedCells, type KnownCell, type Picture } from './step.ts';
import type { Sentence, ShownNumber, ProofStep } from './step.ts';

/** What a step draws, besides all that is known by then. */
interface Drawing {
  readonly numbers?: readonly ShownNumber[];
  readonly groups?: readonly CountedCells[];
  readonly mines?: readonly number[];
  readonly safe?: readonly number[];
}

/** A proof as it is being written. It knows only what its steps have shown so far. */
export class Explanation {
  readonly steps: ProofStep[] = [];
  #known = new Map<number, KnownCell>();
  #isSupposing = false;

  /** The cells that it has shown to be mines. */
  get mines(): number[] {
    return [...this.#known.values()].filter(({ isMine }) => isMine).map(({ cell }) => cell);
  }

  unknownIn(cells: readonly number[]): number[] {
    return cells.filter((cell) => !this.#known.has(cell));
  }

  /** A number with its known mines taken off. */
  shown({ cell, number, covered }: Witness): ShownNumber {
    const found = covered.filter((other) => this.#known.get(other)?.isMine);
    return { cell, number, needs: number - found.length };
  }

  /** These numbers, and all that is known so far. */
  pictureOf(witnesses: readonly Witness[]): Picture {
    const numbers = witnesses.map((witness) => this.shown(witness));
    return { numbers, groups: [], known: [...this.#known.values()] };
  }

  add(sentence: Sentence, { numbers = [], groups = [], mines = [], safe = [] }: Drawing): void {
    const found = [...mines, ...safe].map((cell, index) => ({
      cell,
      isMine: index < mines.length,
      isSupposed: this.#isSupposing,
      isNew: true,
    }));
    this.steps.push({ sentence, numbers, groups, known: [...this.#known.values(), ...found] });
    for (const fact of found) this.#known.set(fact.cell, { ...fact, isNew: false });
  }

  /** Proves what a cell is by supposing the opposite. What `refute` finds is forgotten after it. */
  addByRefuting(cell: number, isMine: boolean, refute: () => void): void {
    const [known, isNested] = [new Map(this.#known), this.#isSupposing];
    const opposite = verdictOn([cell], !isMine);
    this.#isSupposing = true;
    this.add(say`Suppose ${isNested ? 'too ' : ''}that ${opposite}.`, finding([cell], !isMine));
    refute();
    [this.#known, this.#isSupposing] = [known, isNested];
    const failure = isNested ? 'That last try fails' : 'That cannot be';
    this.add(say`${failure}, so ${verdictOn([cell], isMine)}.`, finding([cell], isMine));
  }
}

/** "… is safe", "… are mines". */
export function verdictOn(cells: readonly number[], isMine: boolean): Sentence {
  const [one, many] = isMine ? ['is a mine', 'are mines'] : ['is safe', 'are safe'];
  return say`${{ cells, as: isMine ? 'mine' : 'safe' }} ${cells.length > 1 ? many : one}`;
}

export function finding(cells: readonly number[], isMine: boolean): Drawing {
  return isMine ? { mines: cells } : { safe: cells };
}
