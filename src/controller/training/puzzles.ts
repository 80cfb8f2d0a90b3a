import {
  concat,
  defer,
  EMPTY,
  exhaustMap,
  first,
  map,
  merge,
  NEVER,
  repeat,
  startWith,
  Subscription,
  switchMap,
  take,
  using,
  withLatestFrom,
  type Observable,
} from 'rxjs';
import { bindAll } from '../../model/binding.ts';
import { pointOf } from '../../model/grid.ts';
import type { Scene } from '../../model/scene.ts';
import { reportErrors } from '../../model/shared/operators.ts';
import { stillScene } from '../../model/shared/position.ts';
import { setupOf } from '../../model/shared/preferences.ts';
import { isSound, PuzzleGame } from '../../model/training/puzzle-game.ts';
import { nameOfFace } from '../../view/cell.ts';
import { focusBoard } from '../../view/shared/pan.ts';
import { showOnBoard } from '../../view/shared/proof/message.ts';
import type { BoardMessage } from '../../view/shared/proof/wording.ts';
import { Praise, type TrainingCard } from '../../view/training/card.ts';
import { answerMessage } from '../../view/training/wording.ts';
import type { Services } from '../services/services.ts';
import type { Source, Task } from './sources.ts';

/** One puzzle after another. Each stays on the board until the next is ready. */
export function runPuzzles(
  source: Source,
  card: TrainingCard,
  services: Services,
): Observable<unknown> {
  const warn = (reason: string): unknown => services.messages.warn(reason);
  return card.next$.pipe(
    startWith(null),
    exhaustMap(() => source.pipe(reportErrors(warn))),
    switchMap((task) => {
      if (task) return runPuzzle(task, card, services).pipe(reportErrors(warn));
      services.messages.announce(card.showNoMistakes());
      return EMPTY;
    }),
  );
}

/** Has the board while subscribed to, and says the marks that the player makes. */
export function onStage(
  { game }: PuzzleGame,
  { stage, board, messages }: Services,
  run: () => Observable<unknown>,
): Observable<unknown> {
  const show = (): Subscription =>
    bindAll(
      stage.show(game),
      game.turn$.subscribe(({ effect }) => {
        if (effect.kind === 'mark')
          messages.announce(nameOfFace(game.board.cell(effect.cell).face));
      }),
    );
  return using(show, () => (focusBoard(board), merge(run(), NEVER)));
}

function runPuzzle(
  { puzzle, title, record }: Task,
  card: TrainingCard,
  services: Services,
): Observable<unknown> {
  const { inputs, settings, commands, solver, messages } = services;
  const { rules = {} } = setupOf(settings.values);
  const played = new PuzzleGame(puzzle, inputs, rules, (attempt) => isSound(puzzle, attempt));
  const { game } = played;
  const { field } = game;
  const before = game.cells.map(({ face }) => face);
  const wasHelped$ = commands.on('hint', 'chances').pipe(
    map(() => true),
    startWith(false),
  );

  messages.say();
  messages.announce(card.showPuzzle(title, field));
  return onStage(played, services, () =>
    played.try$.pipe(
      first(({ kind }) => kind !== 'mark'),
      withLatestFrom(wasHelped$),
      switchMap(([{ cells, isAllowed }, wasHelped]) => {
        played.stop();
        const timeMs = game.elapsedMs;
        card.showAnswered(record({ isRight: isAllowed && !wasHelped, timeMs }));
        const wasLucky = cells.every((cell) => game.board.cell(cell).content !== 'mine');
        const opened = cells.map((cell) => pointOf(field, cell));
        return solver.ask('judgeAnswer', puzzle.position, opened).pipe(
          switchMap((verdict) => {
            const message = answerMessage(field, verdict, {
              timeMs,
              wasHelped,
              wasLucky,
              isChord: cells.length > 1,
            });
            if (!isAllowed) return showOnBoard(services, game, message, { focus: 'steps' });
            return showRight(
              message,
              stillScene(field, before, 'playing', Math.floor(timeMs / 1000)),
              card,
              services,
            );
          }),
        );
      }),
    ),
  );
}

/** A right answer needs no lecture. Its proof waits behind a button, on the board as it was. */
function showRight(
  message: BoardMessage,
  before: Scene,
  card: TrainingCard,
  services: Services,
): Observable<unknown> {
  const { stage, messages } = services;
  const praise$ = defer(() => {
    const praise = new Praise(message.headline);
    card.focusNext();
    return using(
      () => new Subscription(messages.say(praise.element)),
      () => praise.why$.pipe(take(1)),
    );
  });
  const proof$ = using(
    () => stage.show(before),
    () => showOnBoard(services, before, message, { focus: 'steps' }),
  );
  return concat(praise$, proof$).pipe(repeat());
}
