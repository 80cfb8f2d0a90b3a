// What can be taken from a replay and played: its board, or its game up to some move.
import type { GivenBoard } from '../formats/mines.ts';
import type { LaidRecord } from '../formats/replay.ts';
import type { TimedMove } from '../move.ts';
import { startOf } from '../records/replay.ts';
import { isOver } from '../status.ts';
import type { Turn } from '../turn.ts';

/** The board with the cell that the game began on. */
export function givenBoardOf(record: LaidRecord): GivenBoard {
  return { layout: record.layout, start: startOf(record) };
}

/**
 * A practice game that has got as far as these turns, less one that ends it. From there on a click
 * on a number chords if the player likes that, though in the replay it did nothing.
 */
export function practiceAfter(
  record: LaidRecord,
  turns: readonly Turn[],
  likesClickChords: boolean,
): LaidRecord {
  const moves = turns.flatMap(({ move, effect, status }): TimedMove[] => {
    if (!('cell' in move) || isOver(status)) return [];
    return [effect.kind === 'wasted' ? { ...move, cell: null } : move];
  });
  const rules = { ...record.rules, clickChords: record.rules.clickChords || likesClickChords };
  return { ...record, rules, moves, mode: 'classic', practice: true };
}
