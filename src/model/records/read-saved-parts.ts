import * as v from 'valibot';
import { parseSavedGame, type SavedGame } from './saved-game.ts';
import { count, parserOf } from './stored.ts';

const parseTail = parserOf(
  v.looseObject({
    version: v.literal(1),
    from: count,
    record: v.looseObject({ moves: v.array(v.unknown()) }),
  }),
);

/** Reads a whole save of either version. Version 1 is version 2 that never has a tail. */
export function parseWhole(data: unknown): SavedGame {
  if (v.is(v.object({ from: v.number() }), data))
    throw new RangeError('It is the end of a game whose beginning is missing.');
  return parseSavedGame(asVersion1(data));
}

/** Carries a save on by its stored tail. A tail that an earlier whole left behind adds nothing. */
export function withTail(base: SavedGame, data: unknown): SavedGame {
  const { from, record, ...latest } = parseTail(asVersion1(data));
  const { layout, moves } = base.record;
  if (base.state !== 'open' || from !== moves.length) return base;
  const joined = { ...record, layout, moves: [...moves, ...record.moves] };
  return parseSavedGame({ ...latest, record: joined });
}

function asVersion1(data: unknown): unknown {
  return v.is(v.looseObject({ version: v.literal(2) }), data) ? { ...data, version: 1 } : data;
}
