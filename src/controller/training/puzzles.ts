import {
  combineLatest,
  concat,
  first,
  ignoreElements,
  map,
  NEVER,
  of,
  startWith,
  switchMap,
  using,
  withLatestFrom,
  type Observable,
  type Subscription,
} from 'rxjs';
import { bindAll } from '../../model/binding.ts';
import type { Game } from '../../model/game.ts';
import { pointOf } from '../../model/grid.ts';
import { explained } from '../../model/shared/explained.ts';
import { reportErrors } from '../../model/shared/operators.ts';
import { stillOf } from '../../model/shared/position.ts';
import { setupOf } from '../../model/shared/preferences.ts';
import { isSound, puzzleGameOf, triesIn } from '../../model/training/puzzle-game.ts';
import { nameOfFace } from '../../view/cell.ts';
import { focusBoard } from '../../view/shared/focus.ts';
import { panTo } from '../../view/shared/pan.ts';
import { showOnBoard } from '../../view/shared/proof/message.ts';
import { isPageInSight, type Card } from '../../view/training/card.ts';
import { answeredCard, answerMessage, puzzleCard } from '../../view/training/wording.ts';
import { showFolded } from '../services/folded-proof.ts';
import type { Services } from '../services/services.ts';
import type { Task } from './tasks.ts';

/** Has a puzzle on the board while subscribed to. One card asks, and a second follows the answer. */
export function puzzleCardsOf(task: Task, services: Services): Observable<Card> {
  const { inputs, settings, commands, stage, solver, messages } = services;
  const { puzzle, title } = task;
  const { rules = {} } = setupOf(settings.values);
  const game = puzzleGameOf(puzzle, inputs, rules, (tried) => isSound(puzzle, tried));
  const wasHelped$ = commands.on('hint', 'chances').pipe(
    map(() => true),
    startWith(false),
  );
  const before$ = game.move$.pipe(map(() => stillOf(game)));

  const answered$ = triesIn(game).pipe(
    withLatestFrom(wasHelped$, before$),
    first(([{ kind }]) => kind !== 'mark'),
    switchMap(([{ cells, isAllowed }, wasHelped, before]) => {
      const [timeMs, after] = [game.elapsedMs, explained(stillOf(game))];
      const standing = task.record({ isRight: isAllowed && !wasHelped, timeMs });
      const card = answeredCard(title, standing, isAllowed);
      const wasLucky = cells.every((cell) => game.board.cell(cell).content !== 'mine');
      const circumstances = { timeMs, wasHelped, wasLucky, isChord: cells.length > 1 };
      const opened = cells.map((cell) => pointOf(game.field, cell));
      const verdict$ = solver.ask('judgeAnswer', puzzle.position, opened).pipe(
        map((verdict) => answerMessage(game.field, verdict, circumstances)),
        switchMap((message) => {
          const folded$ = showFolded(message, { before, after }, services);
          // A right answer needs no lecture. A wrong one gets its proof at once.
          if (isAllowed) return folded$;
          const options = { next$: commands.on('hint'), focus: 'steps' } as const;
          return concat(showOnBoard(services, after, message, options), folded$);
        }),
        reportErrors((reason) => messages.warn(reason)),
      );
      return using(
        () => stage.show(after),
        () => concat(of(card), verdict$.pipe(ignoreElements()), NEVER),
      );
    }),
  );
  return using(
    () => bindPuzzleGame(game, services),
    () => answered$.pipe(startWith(puzzleCard(title, game.field))),
  );
}

/** Puts the game on the board, says its marks, and pauses it whenever it cannot be seen. */
export function bindPuzzleGame(game: Game, { stage, board, messages }: Services): Subscription {
  messages.say();
  const bindings = bindAll(
    stage.show(game),
    combineLatest([stage.scene$, isPageInSight()]).subscribe(([scene, isInSight]) =>
      game.play({ kind: scene === game && isInSight ? 'resume' : 'pause' }),
    ),
    game.turn$.subscribe(({ effect }) => {
      if (effect.kind === 'mark') messages.announce(nameOfFace(game.board.cell(effect.cell).face));
    }),
  );
  focusBoard(board);
  // A mistake's board may scroll, and the last game may have left its numbers out of view.
  const open = game.cells.flatMap(({ clicked }, cell) => (clicked ? [cell] : []));
  panTo(board, game.field, open[Math.floor(open.length / 2)] ?? 0);
  return bindings;
}
