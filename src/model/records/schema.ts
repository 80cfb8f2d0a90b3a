import * as v from 'valibot';
import { moveProblem, refuse, setupProblem } from '../checks.ts';
import { FIRST_CLICKS } from '../minefield.ts';
import { CELL_MOVES, CLOCK_MOVES } from '../move.ts';
import { MODES, type GameRecord } from '../record.ts';

const time = v.pipe(v.number(), v.safeInteger(), v.minValue(0));

const recordSchema = v.object({
  version: v.literal(1),
  columns: v.number(),
  rows: v.number(),
  mines: v.number(),
  rules: v.object({
    firstClick: v.picklist(FIRST_CLICKS),
    questionMarks: v.boolean(),
    questionsGuard: v.boolean(),
    clickChords: v.boolean(),
  }),
  mode: v.picklist(MODES),
  practice: v.boolean(),
  layout: v.nullable(v.array(v.string())),
  moves: v.array(
    v.variant('kind', [
      v.object({ kind: v.picklist(CELL_MOVES), cell: v.nullable(v.number()), at: time }),
      v.object({ kind: v.picklist(CLOCK_MOVES), at: time }),
    ]),
  ),
});

/** Checks a record that comes from storage, a file or the network. The error names the cause. */
export function parseRecord(data: unknown): GameRecord {
  if (v.is(v.object({ version: v.pipe(v.number(), v.minValue(2)) }), data)) {
    throw new RangeError(`This game is in format ${data.version}, from a newer Marblesweeper.`);
  }
  const parsed = v.safeParse(recordSchema, data, { abortEarly: true });
  if (!parsed.success) {
    const part = v.getDotPath(parsed.issues[0]);
    const fault = part ? `${part} is missing or wrong` : 'it is not an object';
    throw new RangeError(`Not a game record: ${fault}.`);
  }
  refuse(setupProblem(parsed.output) ?? movesProblem(parsed.output));
  return parsed.output;
}

function movesProblem({ columns, rows, moves }: GameRecord): string | null {
  let latest = 0;
  for (const [index, move] of moves.entries()) {
    const problem = moveProblem(move, columns * rows);
    if (problem) return problem;
    if (move.at < latest) return `Move ${index + 1} is timed before the move that it follows.`;
    latest = move.at;
  }
  return null;
}
