import type { Budget } from '../budget.ts';
import type { Group, Part } from './frontier.ts';
import { sweepOrder } from './order.ts';
import { DIGIT_MASK, slotsOf, type Slot } from './slots.ts';
import { StateTable, type State } from './state-table.ts';

/** Putting `mines` mines in a group leads from one state to another. */
interface Edge {
  readonly from: State;
  readonly to: State;
  readonly mines: number;
}

/** Each path from the start to the end is a way to share out mines that meets all of the clues. */
export interface Graph {
  readonly layers: readonly { readonly group: Group; readonly edges: readonly Edge[] }[];
  readonly end: State;
  /** The length of a table with every state's entries. The start's only entry is the first. */
  readonly entries: number;
}

const STEPS_PER_EDGE = 8;

/** Takes a part's groups one at a time, merging equal states. Null if the clues cannot be met. */
export function graphOf(part: Part, budget: Budget): Graph | null {
  const order = sweepOrder(part, budget);
  const { slots, words } = slotsOf(part, order);
  const table = new StateTable(words);
  const { states } = table;
  // Every edge works out its key in this one array.
  const key = table.keys.slice();
  const layers = [];
  let entries = 1;

  for (const group of order) {
    for (const { index } of group.clues) slots[index]!.room -= group.cells.length;
    layers.push({ group, edges: cross(group, slots, table, key, budget) });
    if (table.layerStart === states.length) return null;
    const entriesBefore = entries;
    for (let i = table.layerStart; i < states.length; i++) {
      const state = states[i]!;
      state.base = entries - state.least;
      entries += state.most - state.least + 1;
    }
    budget.spend(entries - entriesBefore);
  }
  return { layers, end: states.at(-1)!, entries };
}

/** Tries each count of mines in the group from each state of the last layer, and so adds a layer. */
function cross(
  { cells, clues }: Group,
  slots: readonly Slot[],
  table: StateTable,
  key: number[],
  budget: Budget,
): Edge[] {
  const { states, keys, layerStart } = table;
  const layerEnd = states.length;
  table.beginLayer((layerEnd - layerStart) * (cells.length + 1));
  const edges: Edge[] = [];
  for (let i = layerStart; i < layerEnd; i++) {
    const from = states[i]!;
    const keyStart = (i - layerStart) * key.length;
    let fewest = 0;
    let most = cells.length;
    for (let c = 0; c < clues.length; c++) {
      const { mines, room, word, shift } = slots[clues[c]!.index]!;
      const wanted = mines - ((keys[keyStart + word]! >> shift) & DIGIT_MASK);
      fewest = Math.max(fewest, wanted - room);
      most = Math.min(most, wanted);
    }
    for (let mines = fewest; mines <= most; mines++) {
      budget.spend(STEPS_PER_EDGE);
      for (let word = 0; word < key.length; word++) key[word] = keys[keyStart + word]!;
      for (let c = 0; c < clues.length; c++) {
        const slot = slots[clues[c]!.index]!;
        // A clue that is finished has all of its mines, and its digit goes back to 0.
        key[slot.word]! += (slot.room > 0 ? mines : mines - slot.mines) << slot.shift;
      }
      const to = table.stateFor(key);
      to.least = Math.min(to.least, from.least + mines);
      to.most = Math.max(to.most, from.most + mines);
      edges.push({ from, to, mines });
    }
  }
  return edges;
}
