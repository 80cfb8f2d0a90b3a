// Where the next puzzle comes from: the ladder, or the player's own losses.
import {
  combineLatest,
  distinctUntilKeyChanged,
  exhaustMap,
  firstValueFrom,
  from,
  map,
  switchScan,
  type Observable,
} from 'rxjs';
import { reportErrors } from '../../model/shared/operators.ts';
import { PATTERNS, type Pattern } from '../../model/solver/proof/patterns.ts';
import type { Puzzle } from '../../model/solver/puzzles/puzzle.ts';
import { nextPattern, type Answer } from '../../model/training/ladder.ts';
import { inTurnAfter } from '../../model/training/losses.ts';
import { formatDay } from '../../view/shared/figures.ts';
import { PATTERN_NAMES } from '../../view/shared/proof/wording.ts';
import { describeRung } from '../../view/training/wording.ts';
import type { Services } from '../services/services.ts';
import { openDatabase } from '../services/storage/database.ts';
import { Answers } from './answers.ts';
import { storedMistakesOf } from './losses.ts';

export interface Task {
  readonly puzzle: Puzzle;
  readonly title: string;
  /** Stores the answer, and gives a line on how the player stands. */
  readonly record: (answer: Answer) => string;
}

/** A puzzle for each request: on one pattern, or with null on those that the player needs most. */
export function ladderTasksOf(
  request$: Observable<unknown>,
  wanted: Pattern | null,
  { solver, inputs, storage, messages }: Services,
): Observable<Task> {
  const answers = new Answers(storage);
  return request$.pipe(
    map(() => wanted ?? nextPattern(answers.ladder(), inputs.random)),
    exhaustMap((pattern) => {
      const record = (answer: Answer): string => {
        answers.add(pattern, answer);
        return describeRung(answers.ladder()[PATTERNS.indexOf(pattern)]!);
      };
      return solver.ask('makePuzzle', pattern, Math.floor(inputs.random() * 2 ** 32)).pipe(
        map((puzzle) => ({ puzzle, title: PATTERN_NAMES[pattern], record })),
        reportErrors((reason) => messages.warn(reason)),
      );
    }),
  );
}

/**
 * The next unsolved mistake for each request, going round, or null if there is none. The history is
 * gone through once, in the background, so a request reads only the game that it shows.
 */
export function mistakeTasksOf(
  request$: Observable<unknown>,
  services: Services,
): Observable<Task | null> {
  const { storage, solver, messages } = services;
  const answers = new Answers(storage);
  const { history } = openDatabase(storage);
  type Mistake = (Task & { readonly id: string }) | null;

  const firstOf = async (ids: Iterable<string>): Promise<Mistake> => {
    for (const id of ids) {
      const entry = !answers.isSolved(id) && (await history.read(id));
      const puzzle = entry && (await firstValueFrom(solver.ask('puzzleOfLoss', entry.record)));
      const record = ({ isRight }: Answer): string => {
        if (isRight) answers.markSolved(id);
        return isRight ? 'Solved.' : 'This one will come back.';
      };
      if (puzzle) return { id, puzzle, title: `Your loss of ${formatDay(entry.endedAt)}`, record };
    }
    return null;
  };
  return combineLatest({
    request: request$.pipe(map((_, index) => index)),
    ids: storedMistakesOf(services),
  }).pipe(
    distinctUntilKeyChanged('request'),
    switchScan(
      (last: Mistake, { ids }) =>
        from(firstOf(inTurnAfter(ids, last?.id))).pipe(
          reportErrors((reason) => messages.warn(reason)),
        ),
      null,
    ),
  );
}
