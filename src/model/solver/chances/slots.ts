import type { Group, Part } from './frontier.ts';

/** A state's key has a digit for each pending clue: the mines that it has been given so far. */
const DIGIT_BITS = 4;
export const DIGIT_MASK = 2 ** DIGIT_BITS - 1;
const DIGITS_PER_WORD = 7;

/** A clue as the sweep sees it. */
export interface Slot {
  readonly mines: number;
  /** How many of its cells lie in groups that are still to come. */
  room: number;
  /** Where its digit is in the keys, while it is pending. */
  word: number;
  shift: number;
}

/** Gives each clue a digit. A finished clue hands its digit on, which keeps the keys short. */
export function slotsOf(
  { clues }: Part,
  order: readonly Group[],
): { slots: Slot[]; words: number } {
  const slots = clues.map(({ mines, room }) => ({ mines, room, word: 0, shift: 0 }));
  if (clues.length <= DIGITS_PER_WORD) {
    for (let i = 0; i < slots.length; i++) slots[i]!.shift = i * DIGIT_BITS;
    return { slots, words: 1 };
  }
  const finished: Slot[] = [];
  let digits = 0;
  for (const group of order) {
    for (const { index, room } of group.clues) {
      const slot = slots[index]!;
      if (slot.room < room) continue;
      const donor = finished.pop();
      slot.word = donor ? donor.word : Math.floor(digits / DIGITS_PER_WORD);
      slot.shift = donor ? donor.shift : (digits++ % DIGITS_PER_WORD) * DIGIT_BITS;
    }
    for (const { index } of group.clues) {
      if ((slots[index]!.room -= group.cells.length) === 0) finished.push(slots[index]!);
    }
  }
  for (const { index, room } of clues) slots[index]!.room = room;
  return { slots, words: Math.ceil(digits / DIGITS_PER_WORD) };
}
