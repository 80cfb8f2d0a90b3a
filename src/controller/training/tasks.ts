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
import type { Pattern } from '../../model/solver/proof/patterns.ts';
import type { Puzzle } from '../../model/solver/puzzles/puzzle.ts';
import { nextPattern, type Answer } from '../../model/training/ladder.ts';
import { inTurnAfter } from '../../model/training/losses.ts';
import { formatDay } from '../../view/shared/dates.ts';
import { PATTERN_NAMES } from '../../view/shared/proof/wording.ts';
import { describeRung } from '../../view/training/wording.ts';
import { openDatabase } from '../services/storage/database.ts';
import { solvedKeyOf, storeAnswer, storedLadder, type TrainingNeeds } from './answers.ts';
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
  { solver, inputs, progress, messages }: TrainingNeeds,
): Observable<Task> {
  return request$.pipe(
    map(() => wanted ?? nextPattern(storedLadder(progress), inputs.random)),
    exhaustMap((pattern) => {
      const record = (answer: Answer): string =>
        describeRung(storeAnswer(progress, pattern, answer));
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
  needs: TrainingNeeds,
): Observable<Task | null> {
  const { storage, solver, progress, messages } = needs;
  const { history } = openDatabase(storage);
  type Mistake = (Task & { readonly id: string }) | null;

  const firstOf = async (ids: Iterable<string>): Promise<Mistake> => {
    for (const id of ids) {
      const entry = !progress.get(solvedKeyOf(id), Boolean) && (await history.read(id));
      const puzzle = entry && (await firstValueFrom(solver.ask('puzzleOfLoss', entry.record)));
      const record = ({ isRight }: Answer): string => {
        if (isRight) progress.set(solvedKeyOf(id), true);
        return isRight ? 'Solved.' : 'This one will come back.';
      };
      if (puzzle) return { id, puzzle, title: `Your loss of ${formatDay(entry.endedAt)}`, record };
    }
    return null;
  };
  // A request waits for the list of mistakes, but a later list alone brings no task. `switchScan`
  // hands each search the task before it, so that it starts after that one.
  //
  //     request$   r-----r---r-
  //     ids        --i-i-------
  //     tasks      ---a---b---a
  return combineLatest({
    request: request$.pipe(map((_, index) => index)),
    ids: storedMistakesOf(needs),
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
