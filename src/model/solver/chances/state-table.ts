/** A point in the sweep. All arrangements so far that leave the clues wanting the same meet here. */
export interface State {
  /** The fewest and the most mines that have been used on the way here. */
  least: number;
  most: number;
  /** A table keeps this state's entry for `used` mines at `base + used`. */
  base: number;
}

/** A power of two, as every size of the hash table is. */
const FEWEST_BUCKETS = 16;
const BUCKETS_PER_STATE = 1.25;
/** No board has this many mines. */
const MORE_THAN_ANY = 1_000_000;

/**
 * A graph's states, layer after layer, found by their keys. A key is a few whole numbers, its
 * words. A `Map` could only take it as a string, which is slower.
 */
export class StateTable {
  /** The first is the start, whose key is all zeros. */
  readonly states: State[] = [{ least: 0, most: 0, base: 0 }];
  /** The keys of the last layer's states, end to end. */
  keys: number[] = [];
  /** The index of the last layer's first state. */
  layerStart = 0;

  readonly #words: number;
  /** A hash table of indices. One from an earlier layer counts as empty, so it is never cleared. */
  #buckets: number[] = [];

  constructor(words: number) {
    this.#words = words;
    for (let word = 0; word < words; word++) this.keys.push(0);
  }

  /** Begins a layer that will have no more than `most` states. */
  beginLayer(most: number): void {
    this.layerStart = this.states.length;
    this.keys = [];
    // A search ends at an empty bucket, so some must be left.
    if (this.#buckets.length > most * BUCKETS_PER_STATE) return;
    let size = FEWEST_BUCKETS;
    while (size <= most * BUCKETS_PER_STATE) size *= 2;
    this.#buckets = new Array<number>(size);
    for (let bucket = 0; bucket < size; bucket++) this.#buckets[bucket] = 0;
  }

  /** The state with this key in the last layer, which is added if it is new. */
  stateFor(key: readonly number[]): State {
    const buckets = this.#buckets;
    let hash = 0;
    for (let word = 0; word < this.#words; word++) hash = Math.imul(hash ^ key[word]!, 0x9e3779b1);
    // The high bits of a product are the best mixed.
    let bucket = hash >>> (Math.clz32(buckets.length) + 1);
    for (; buckets[bucket]! >= this.layerStart; bucket = (bucket + 1) & (buckets.length - 1)) {
      if (this.#hasKey(buckets[bucket]!, key)) return this.states[buckets[bucket]!]!;
    }
    const state = { least: MORE_THAN_ANY, most: 0, base: 0 };
    buckets[bucket] = this.states.length;
    this.states.push(state);
    for (let word = 0; word < this.#words; word++) this.keys.push(key[word]!);
    return state;
  }

  #hasKey(index: number, key: readonly number[]): boolean {
    const words = this.#words;
    for (let word = 0; word < words; word++) {
      if (this.keys[(index - this.layerStart) * words + word] !== key[word]) return false;
    }
    return true;
  }
}
