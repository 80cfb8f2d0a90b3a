import { Budget, unlessTooComplex } from '../budget.ts';
import type { Chances } from '../chances/chances.ts';
import { outsideOf } from '../chances/frontier.ts';
import type { Knowledge } from '../knowledge.ts';
import { BANG, layoutsOf } from './layouts.ts';

const MOST_LAYOUTS = 1000;
const MOST_CELLS = 100;
const SEARCH_STEPS = 3_000_000;

/** The guess that wins most often with perfect play, or undefined if there is too much to search. */
export function endgameGuess(
  knowledge: Knowledge,
  { logLayouts, solutions }: Chances,
): number | undefined {
  if (Math.exp(logLayouts) > MOST_LAYOUTS || knowledge.unknownCells > MOST_CELLS) return undefined;
  const groups = solutions.partCounts.flatMap(({ graph }) =>
    graph.layers.map(({ group }) => group),
  );
  const cells = [...groups.flatMap((group) => group.cells), ...outsideOf(knowledge)];
  const budget = new Budget(SEARCH_STEPS);
  return unlessTooComplex(() => {
    const layouts = layoutsOf(knowledge, cells, budget);
    const { move } = new Search(layouts, budget).bestPlay([...layouts.keys()], [...cells.keys()]);
    return move === undefined ? undefined : cells[move];
  });
}

interface Play {
  /** In how many of the layouts it wins. */
  readonly wins: number;
  /** Undefined if no move can tell the layouts apart. */
  readonly move: number | undefined;
}

/** A search of the whole game tree. A node is the set of layouts that are still possible. */
class Search {
  /** `shows[move][layout]` */
  readonly #shows: readonly Uint8Array[];
  readonly #budget: Budget;
  readonly #knownWins = new Map<string, number>();

  constructor(layouts: readonly Uint8Array[], budget: Budget) {
    this.#shows = Array.from(layouts[0]!, (_, move) =>
      Uint8Array.from(layouts, (each) => each[move]!),
    );
    this.#budget = budget;
  }

  bestPlay(layouts: readonly number[], moves: readonly number[]): Play {
    this.#budget.spend(layouts.length * moves.length);
    const options = this.#tellingMoves(layouts, moves);
    const movesLeft = options.map(({ move }) => move);
    // With nothing to tell the layouts apart, all that a player can do is to bet on one.
    let best: Play = { wins: 1, move: movesLeft[0] };
    for (const { move, survivals } of options) {
      if (survivals <= best.wins) break;
      // Hope for a win in every layout that the move survives, and give up as hope fades.
      let hope = survivals;
      for (const outcome of this.#outcomes(layouts, move)) {
        hope -= outcome.length - this.#wins(outcome, movesLeft);
        if (hope <= best.wins) break;
      }
      if (hope > best.wins) best = { wins: hope, move };
      // A safe move costs nothing, so no other can be better.
      if (survivals === layouts.length) break;
    }
    return best;
  }

  #wins(layouts: readonly number[], moves: readonly number[]): number {
    if (layouts.length === 1) return 1;
    const key = String.fromCharCode(...layouts);
    let wins = this.#knownWins.get(key);
    if (wins === undefined) this.#knownWins.set(key, (wins = this.bestPlay(layouts, moves).wins));
    return wins;
  }

  /** The moves that can show more than one number, safest first. The others can always wait. */
  #tellingMoves(
    layouts: readonly number[],
    moves: readonly number[],
  ): { move: number; survivals: number }[] {
    const options = [];
    for (const move of moves) {
      const shows = this.#shows[move]!;
      let survivals = 0;
      let numbersSeen = 0;
      for (const layout of layouts) {
        if (shows[layout] === BANG) continue;
        survivals++;
        numbersSeen |= 1 << shows[layout]!;
      }
      const showsSeveral = (numbersSeen & (numbersSeen - 1)) !== 0;
      if (showsSeveral) options.push({ move, survivals });
    }
    return options.sort((a, b) => b.survivals - a.survivals);
  }

  /** The layouts that survive the move, by the number that it shows. */
  #outcomes(layouts: readonly number[], move: number): number[][] {
    const shows = this.#shows[move]!;
    const outcomes: number[][] = [];
    for (const layout of layouts) {
      if (shows[layout] !== BANG) (outcomes[shows[layout]!] ??= []).push(layout);
    }
    return outcomes.filter(Boolean);
  }
}
