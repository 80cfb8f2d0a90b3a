// Where the next puzzle comes from: the ladder, or the player's own losses.
import { concatMap, defer, filter, first, firstValueFrom, map, type Observable } from 'rxjs';
import { PATTERNS, type Pattern } from '../../model/solver/proof/patterns.ts';
import type { Puzzle } from '../../model/solver/puzzles/puzzle.ts';
import { nextPattern, type Answer } from '../../model/training/ladder.ts';
import { mistakesOf } from '../../model/training/losses.ts';
import { formatDay } from '../../view/shared/figures.ts';
import { PATTERN_NAMES } from '../../view/shared/proof/wording.ts';
import { describeRung } from '../../view/training/wording.ts';
import type { Services } from '../services/services.ts';
import { openDatabase } from '../services/storage/database.ts';
import type { Answers } from './answers.ts';
import { judgedLossesOf } from './losses.ts';

export interface Task {
  readonly puzzle: Puzzle;
  readonly title: string;
  /** Stores the answer, and gives a line on how the player stands. */
  readonly record: (answer: Answer) => string;
}

/** Each subscription gives the next task, or null if there is none. */
export type Source = Observable<Task | null>;

/** Puzzles on one pattern, or with null on those that the player needs most. */
export function puzzleSource(
  wanted: Pattern | null,
  answers: Answers,
  { solver, inputs }: Services,
): Source {
  return defer(() => {
    const pattern = wanted ?? nextPattern(answers.ladder(), inputs.random);
    const record = (answer: Answer): string => {
      answers.add(pattern, answer);
      return describeRung(answers.ladder()[PATTERNS.indexOf(pattern)]!);
    };
    return solver
      .ask('makePuzzle', pattern, Math.floor(inputs.random() * 2 ** 32))
      .pipe(map((puzzle) => ({ puzzle, title: PATTERN_NAMES[pattern], record })));
  });
}

/** Goes round the unsolved mistakes, newest first. */
export function mistakeSource(answers: Answers, services: Services): Source {
  const { history } = openDatabase(services.storage);
  let last = '';
  const taskOf = async (id: string): Promise<Task | null> => {
    const entry = await history.read(id);
    const puzzle =
      entry && (await firstValueFrom(services.solver.ask('puzzleOfLoss', entry.record)));
    const record = ({ isRight }: Answer): string => {
      if (isRight) answers.markSolved(id);
      return isRight ? 'Solved.' : 'This one will come back.';
    };
    last = id;
    return puzzle && { puzzle, title: `Your loss of ${formatDay(entry.endedAt)}`, record };
  };
  return judgedLossesOf(services).pipe(
    // A long history need not be judged to its end first.
    filter(({ gamesLeft, isFresh }) => isFresh || gamesLeft === 0),
    concatMap(({ losses }) => mistakesOf(losses, (id) => answers.isSolved(id), last)),
    concatMap(taskOf),
    first((task) => task !== null, null),
  );
}
