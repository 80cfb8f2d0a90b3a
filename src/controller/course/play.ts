import {
  catchError,
  concat,
  defer,
  filter,
  ignoreElements,
  map,
  merge,
  of,
  repeat,
  share,
  startWith,
  take,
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
import { keepInAddress } from '../services/address.ts';
import type { Sandbox } from '../services/sandbox/sandbox.ts';
import type { Services } from '../services/services.ts';

const PLAY = 'src/model/course/play.sandbox.ts';

interface Play {
  readonly sandbox: Sandbox;
  readonly edits: Files;
  /** None in the workshop. */
  readonly exercise: Exercise | undefined;
  /** The address of the page with the code, to which Back and a reload return. */
  readonly fragment: string;
  readonly back: () => void;
}

/** Puts a game that runs on the student's code on the board. The session never hears of it. */
export function bindPlay(
  { sandbox, edits, exercise, fragment, back }: Play,
  services: Services,
): Subscription {
  const { stage, games, commands, settings, inputs, messages } = services;
  const { columns, rows, mines } = PRESETS.beginner;
  const game = new RemoteGame({ columns, rows, mines });
  const view = new PlayPanel(exercise);
  const close = (): void => view.panel.close();

  const newGame$ = commands.takeOver('new-game').pipe(share());
  const isByFinger = exercise?.name === 'touch';
  const request$: Observable<PlayRequest> = merge(
    newGame$.pipe(map(() => ({ kind: 'new-game' }) as const)),
    game.move$.pipe(
      filter((move) => !isByFinger || !('cell' in move)),
      map((move) => ({ kind: 'move', move }) as const),
    ),
    touchesOf(services).pipe(
      filter(() => isByFinger),
      map((touch) => ({ kind: 'touch', touch }) as const),
    ),
  );
  const snapshot$ = defer(() => {
    const start: PlayRequest = {
      kind: 'start',
      field: game.field,
      seed: Math.floor(inputs.random() * 2 ** 32),
      exercise: exercise?.name ?? '',
      longPressMs: settings.values.longPressMs,
    };
    return sandbox.run([PLAY], request$.pipe(startWith(start)), edits);
  });
  // A problem ends the worker, and is shown until New game starts another.
  const problem$ = snapshot$.pipe(
    tap((snapshot) => game.show(snapshot)),
    ignoreElements(),
    startWith(null),
    catchError((error) => concat(of(problemOf(error)), newGame$.pipe(take(1), ignoreElements()))),
    repeat(),
  );

  history.replaceState(null, '', fragment);
  // What was said is about the player's own game.
  messages.say();
  return view.panel.bind(
    games.cover(close),
    stage.show(game),
    view.bind(game, problem$, { ...sandbox.sources.files, ...edits }),
    view.back$.subscribe(back),
    keepInAddress({ fragment$: of(`${fragment}&playing`), isLinked: false, onLeave: close }),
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
