import type { Budget } from '../budget.ts';
import type { Clue, Group, Part } from './frontier.ts';
import { sweepOrder } from './order.ts';

/** A point in the sweep. All arrangements so far that leave the clues wanting the same meet here. */
export interface State {
  /** The fewest and the most mines that have been used on the way here. */
  least: number;
  most: number;
  /** A table keeps this state's entry for `used` mines at `base + used`. */
  base: number;
}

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
  const room = part.clues.map((clue) => clue.groups.reduce((n, { cells }) => n + cells.length, 0));
  const layers = [];
  let entries = 1;
  let pending: Clue[] = [];
  // A state's key has one character for each pending clue: the mines that it still wants.
  let states = new Map<string, State>([['', { least: 0, most: 0, base: 0 }]]);

  for (const group of sweepOrder(part, budget)) {
    for (const clue of group.clues) room[clue.index]! -= group.cells.length;
    const crossing = crossingOf(group, pending, room);
    const next = new Map<string, State>();
    layers.push({ group, edges: cross(crossing, states, next, budget) });
    if (next.size === 0) return null;
    const entriesBefore = entries;
    for (const state of next.values()) {
      state.base = entries - state.least;
      entries += state.most - state.least + 1;
    }
    budget.spend(entries - entriesBefore);
    pending = crossing.after.map(({ clue }) => clue);
    states = next;
  }
  return { layers, end: states.get('')!, entries };
}

/** A clue as one layer sees it. */
interface Slot {
  readonly clue: Clue;
  /** Its place in the keys before the layer, or -1 if it is not yet pending. */
  readonly place: number;
  readonly touchesGroup: boolean;
  /** How many of its cells lie in later groups. */
  readonly room: number;
}

/** What is the same for every state that crosses one group. */
interface Crossing {
  readonly cells: number;
  readonly touched: readonly Slot[];
  /** The clues that are pending afterwards. */
  readonly after: readonly Slot[];
}

function crossingOf(group: Group, pending: readonly Clue[], room: readonly number[]): Crossing {
  const touched: Slot[] = [];
  const after: Slot[] = [];
  const add = (clue: Clue, place: number): void => {
    const slot = { clue, place, touchesGroup: group.clues.includes(clue), room: room[clue.index]! };
    if (slot.touchesGroup) touched.push(slot);
    if (slot.room > 0) after.push(slot);
  };
  pending.forEach(add);
  for (const clue of group.clues) if (!pending.includes(clue)) add(clue, -1);
  return { cells: group.cells.length, touched, after };
}

/** Tries each count of mines in the group from each state, and fills `next` with the results. */
function cross(
  { cells, touched, after }: Crossing,
  states: ReadonlyMap<string, State>,
  next: Map<string, State>,
  budget: Budget,
): Edge[] {
  const edges: Edge[] = [];
  const wantedAfter = after.map(() => 0);
  states.forEach((from, key) => {
    let fewest = 0;
    let most = cells;
    for (const slot of touched) {
      const wanted = wantedBy(slot, key);
      fewest = Math.max(fewest, wanted - slot.room);
      most = Math.min(most, wanted);
    }
    for (let mines = fewest; mines <= most; mines++) {
      budget.spend(STEPS_PER_EDGE);
      for (let i = 0; i < after.length; i++) {
        wantedAfter[i] = wantedBy(after[i]!, key) - (after[i]!.touchesGroup ? mines : 0);
      }
      const nextKey = String.fromCharCode(...wantedAfter);
      let to = next.get(nextKey);
      if (!to) next.set(nextKey, (to = { least: from.least + mines, most: 0, base: 0 }));
      to.least = Math.min(to.least, from.least + mines);
      to.most = Math.max(to.most, from.most + mines);
      edges.push({ from, to, mines });
    }
  });
  return edges;
}

function wantedBy({ clue, place }: Slot, key: string): number {
  return place === -1 ? clue.mines : key.charCodeAt(place);
}
