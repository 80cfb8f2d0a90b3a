import {
  catchError,
  EMPTY,
  filter,
  map,
  merge,
  startWith,
  switchMap,
  tap,
  type Observable,
  type Subscription,
} from 'rxjs';
import type { Exercise } from '../../model/course/exercise.ts';
import { RemoteGame, type PlayRequest } from '../../model/course/remote-game.ts';
import type { Files } from '../../model/marbles/program.ts';
import { problemOf } from '../../model/marbles/reports.ts';
import type { Press } from '../../model/shared/mouse.ts';
import { PRESETS } from '../../model/shared/presets.ts';
import type { Touch } from '../../model/shared/touch.ts';
import { PlayPanel } from '../../view/course/play.ts';
import type { Sandbox } from '../services/sandbox/sandbox.ts';
import type { Services } from '../services/services.ts';

const PLAY = 'src/model/course/play.sandbox.ts';

interface Play {
  readonly sandbox: Sandbox;
  readonly edits: Files;
  /** None in the workshop. */
  readonly exercise: Exercise | undefined;
  readonly back: () => void;
}

/** Puts a game that runs on the student's code on the board. The session never hears of it. */
export function bindPlay(
  { sandbox, edits, exercise, back }: Play,
  services: Services,
): Subscription {
  const { stage, games, commands, settings, inputs } = services;
  const { columns, rows, mines } = PRESETS.beginner;
  const game = new RemoteGame({ columns, rows, mines });
  const view = new PlayPanel(exercise);

  const input$: Observable<PlayRequest> =
    exercise?.name === 'touch'
      ? touchesOf(services).pipe(map((touch) => ({ kind: 'touch', touch })))
      : game.move$.pipe(map((move) => ({ kind: 'move', move })));
  const pause$ = merge(view.pause$, commands.on('pause')).pipe(
    map((): PlayRequest => {
      return { kind: 'move', move: { kind: game.status === 'paused' ? 'resume' : 'pause' } };
    }),
  );
  const newBoard$ = view.newBoard$.pipe(map((): PlayRequest => ({ kind: 'new-board' })));

  let hasFailed = false;
  const run = (): Observable<unknown> => {
    const start: PlayRequest = {
      kind: 'start',
      field: game.field,
      seed: Math.floor(inputs.random() * 2 ** 32),
      exercise: exercise?.name ?? '',
      longPressMs: settings.values.longPressMs,
    };
    hasFailed = false;
    view.showProblem(null);
    return sandbox.run([PLAY], merge(input$, pause$, newBoard$).pipe(startWith(start)), edits).pipe(
      tap((snapshot) => game.show(snapshot)),
      catchError((error) => {
        hasFailed = true;
        view.showProblem(problemOf(error));
        return EMPTY;
      }),
    );
  };

  return view.panel.bind(
    games.setAside(() => view.panel.close()),
    stage.show(game),
    view.bind(game),
    view.back$.subscribe(back),
    view.newBoard$
      .pipe(
        filter(() => hasFailed),
        startWith(null),
        switchMap(run),
      )
      .subscribe(),
  );
}

/** Fingers, and the left button as one more, so that the student's gestures can be tried anywhere. */
function touchesOf({ watcher }: Services): Observable<Touch> {
  const watched = <T>(name: string): Observable<T> =>
    watcher.heard$.pipe(
      filter((heard) => heard.name === name),
      map(({ value }) => value as T),
    );
  const mouse$ = watched<Press>('press$').pipe(
    filter(({ kind }) => kind === 'left-down' || kind === 'left-up'),
    map(({ kind, cell }): Touch => ({
      kind: kind === 'left-up' ? 'up' : 'down',
      cell,
      x: 0,
      y: 0,
    })),
  );
  return merge(watched<Touch>('touch$'), mouse$);
}
