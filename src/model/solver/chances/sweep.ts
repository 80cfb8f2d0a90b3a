import type { Budget } from '../budget.ts';
import { TooComplexError } from '../errors.ts';
import type { Part } from './frontier.ts';
import { graphOf, type Graph } from './graph.ts';
import { chanceOf, filled, MOST_WAYS } from './weights.ts';

/** How many arrangements of a part meet its clues, by how many mines they use. */
export interface PartCounts {
  readonly part: Part;
  readonly least: number;
  /** `ways[extra]` counts the arrangements with `least + extra` mines. */
  readonly ways: readonly number[];
  readonly graph: Graph;
  /** For each state and count of mines, the ways to get there from the start. */
  readonly waysTo: readonly number[];
}

/** `CHOOSE[cells][mines]`: the ways to put that many mines in a group of that many cells. */
const CHOOSE = Array.from({ length: 9 }, (_, cells) =>
  Array.from({ length: cells + 1 }, (_, mines) => choose(cells, mines)),
);

function choose(cells: number, mines: number): number {
  return mines === 0 ? 1 : (choose(cells - 1, mines - 1) * cells) / mines;
}

/** Counts the paths through a part's graph. Null if its clues cannot be met. */
export function sweepForwards(part: Part, budget: Budget): PartCounts | null {
  const graph = graphOf(part, budget);
  if (!graph) return null;
  const waysTo = filled(graph.entries, 0);
  waysTo[0] = 1;
  for (const { group, edges } of graph.layers) {
    for (const { from, to, mines } of edges) {
      const choices = CHOOSE[group.cells.length]![mines]!;
      for (let used = from.least; used <= from.most; used++) {
        waysTo[to.base + used + mines]! += waysTo[from.base + used]! * choices;
      }
    }
  }
  const { base, least } = graph.end;
  const ways = waysTo.slice(base + least);
  if (ways.some((count) => count > MOST_WAYS)) throw new TooComplexError();
  return { part, least, ways, graph, waysTo };
}

/**
 * Writes the chance of each of a part's cells, given what one arrangement weighs for each count of
 * mines in `counts.ways`. An edge weighs the ways to reach it times the weight of all that follows.
 */
export function sweepBackwards(
  { graph, waysTo }: PartCounts,
  weights: readonly number[],
  chances: (number | null)[],
): void {
  const weightFrom = filled(graph.entries, 0);
  const atEnd = graph.end.base + graph.end.least;
  for (let extra = 0; extra < weights.length; extra++) weightFrom[atEnd + extra] = weights[extra]!;
  for (let layer = graph.layers.length - 1; layer >= 0; layer--) {
    const { group, edges } = graph.layers[layer]!;
    const cells = group.cells.length;
    let asMine = 0;
    let asSafe = 0;
    for (const { from, to, mines } of edges) {
      const choices = CHOOSE[cells]![mines]!;
      let edgeWeight = 0;
      for (let used = from.least; used <= from.most; used++) {
        const onwards = choices * weightFrom[to.base + used + mines]!;
        if (onwards === 0) continue;
        weightFrom[from.base + used]! += onwards;
        edgeWeight += waysTo[from.base + used]! * onwards;
      }
      asMine += edgeWeight * mines;
      asSafe += edgeWeight * (cells - mines);
    }
    const chance = chanceOf(asMine, asSafe);
    for (const cell of group.cells) chances[cell] = chance;
  }
}
