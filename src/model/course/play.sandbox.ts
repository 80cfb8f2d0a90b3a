// Runs in the sandbox: a real session on a student's code, which the page sees through snapshots.
import { config, map, Subject, switchMap, type Observable, type Subscription } from 'rxjs';
import { bindAll, bindLatest } from '../binding.ts';
import type { Game } from '../game.ts';
import type { Host } from '../marbles/sandbox/loader.ts';
import { shortLiteralOf } from '../marbles/values.ts';
import { seededRandom } from '../random.ts';
import { Session } from '../session.ts';
import { changesIn } from '../shared/operators.ts';
import { gesturesOf, moveOfGesture, type Touch } from '../shared/touch.ts';
import { MOST_VALUES, snapshotOf, type PlayRequest, type Start } from './remote-game.ts';
import { openedOf, totalOf } from './warm-ups.ts';

const SNAPSHOT_MS = 50;

type Handler = (request: PlayRequest) => void;

/** The first request starts the session, and the later ones go to it. */
export function answer(request: PlayRequest, host: Host): void {
  if (request.kind === 'start') host.provide('session', { handle: start(request, host) });
  else (host.require('session') as { handle: Handler }).handle(request);
}

function start({ field, seed, exercise, longPressMs }: Start, host: Host): Handler {
  const shown = {
    faces: Array<unknown>(field.columns * field.rows).fill('covered'),
    status: 'ready' as unknown,
    minesLeft: null as unknown,
    seconds: null as unknown,
    values: [] as string[],
    problem: null as unknown,
  };
  config.onUnhandledError = (error) => (shown.problem ??= host.problemOf(error));
  const note = (value: unknown): void => {
    shown.values = [...shown.values, shortLiteralOf(value)].slice(-MOST_VALUES);
  };

  const session = new Session(field, { now: () => Number(new Date()), random: seededRandom(seed) });
  const touches = new Subject<Touch>();
  let bound = 0;
  const bind = (game: Game): Subscription => {
    bound++;
    shown.faces.fill('covered');
    return bindAll(
      ...game.cells.map(({ face$ }, cell) => face$.subscribe((face) => (shown.faces[cell] = face))),
      game.status$.subscribe((status) => (shown.status = status)),
      game.minesLeft$.subscribe((left) => (shown.minesLeft = left)),
      game.seconds$.subscribe((seconds) => (shown.seconds = seconds)),
      () => bound--,
    );
  };
  session.game$.pipe(bindLatest(bind)).subscribe();
  gesturesOf(touches, longPressMs).subscribe((gesture) => {
    note(gesture);
    session.play(moveOfGesture(gesture, session.game.board.cell(gesture.cell).clicked, false));
  });

  // These streams paint nothing, so their values are listed.
  const listed: Record<string, () => Observable<unknown>> = {
    map: () => openedOf(session.turn$),
    filter: () => changesIn(session.turn$).pipe(map(({ effect }) => effect.kind)),
    total: () => session.game$.pipe(switchMap(({ turn$ }) => totalOf(openedOf(turn$)))),
    restart: () => session.turn$.pipe(map(({ move }) => move.kind)),
    'let-go': () => session.game$.pipe(map(() => `${bound} bound`)),
  };
  listed[exercise]?.().subscribe(note);

  // However fast a student's stream emits, the page hears of it only this often.
  let posted = '';
  const post = (): void => {
    const text = JSON.stringify(snapshotOf(shown));
    if (text !== posted) host.post(JSON.parse((posted = text)));
  };
  (Reflect.get(globalThis, 'setInterval') as (work: () => void, ms: number) => void)(
    post,
    SNAPSHOT_MS,
  );
  post();

  return (request) => {
    if (request.kind === 'move') session.play(request.move);
    if (request.kind === 'touch') touches.next(request.touch);
    if (request.kind === 'new-game') session.start(field);
    post();
  };
}
