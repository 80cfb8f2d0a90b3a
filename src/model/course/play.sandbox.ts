// Runs in the sandbox: a real session on a student's code, which the page sees through snapshots.
import {
  config,
  interval,
  map,
  merge,
  sample,
  scan,
  Subject,
  switchMap,
  type Observable,
  type Subscription,
} from 'rxjs';
import { bindAll, bindLatest } from '../binding.ts';
import type { Game } from '../game.ts';
import type { Host } from '../marbles/sandbox/loader.ts';
import { shortLiteralOf } from '../marbles/values.ts';
import type { Move } from '../move.ts';
import { seededRandom } from '../random.ts';
import { Session } from '../session.ts';
import { changesIn } from '../shared/operators.ts';
import { gesturesOf, moveOfGesture, type Touch } from '../shared/touch.ts';
import { named } from '../trace/tags.ts';
import { Tracer } from '../trace/tracer.ts';
import {
  FIRST,
  MOST_VALUES,
  snapshotOf,
  type PlayRequest,
  type Snapshot,
  type Start,
} from './remote-game.ts';
import { slowWorkOn } from './pretend.ts';
import { openedOf, totalOf } from './warm-ups.ts';

const SNAPSHOT_MS = 50;
const MOST_EVENTS = 4000;

type Values = Partial<Record<keyof Snapshot, unknown>> & { faces: unknown[]; values: string[] };

/** The first request starts the session, and all of them go to it. */
export function answer(request: PlayRequest, host: Host): void {
  if (request.kind === 'start') host.provide('requests', start(request, host));
  (host.require('requests') as Subject<PlayRequest>).next(request);
}

function start({ field, seed, exercise, longPressMs }: Start, host: Host): Subject<PlayRequest> {
  const changes = new Subject<(values: Values) => Partial<Values>>();
  const tracer = new Tracer({
    limit: MOST_EVENTS,
    isTerse: true,
    nameOf: (stream) => Reflect.get(stream, 'answerName') as string | undefined,
    onGrown: () => changes.next(() => ({})),
  });
  tracer.start();

  const session = new Session(field, { now: () => Number(new Date()), random: seededRandom(seed) });
  const requests = new Subject<PlayRequest>();
  const touches = new Subject<Touch>();
  const moves = new Subject<Move>();
  named('move$', moves).subscribe((move) => session.play(move));
  requests.subscribe((request) => {
    if (request.kind === 'move') moves.next(request.move);
    if (request.kind === 'touch') touches.next(request.touch);
    if (request.kind === 'new-game') session.start(field);
  });

  // However fast a student's stream emits, the page hears of it only at a request, or this often.
  changes
    .pipe(
      scan((values: Values, change) => ({ ...values, ...change(values) }), FIRST),
      sample(merge(requests, interval(SNAPSHOT_MS))),
      map((values) => ({ ...snapshotOf(values), trace: tracer.trace })),
    )
    .subscribe(host.post);
  config.onUnhandledError = (error) =>
    changes.next(({ problem }) => ({ problem: problem ?? host.problemOf(error) }));
  const note = (value: unknown): void =>
    changes.next(({ values }) => ({
      values: [...values, shortLiteralOf(value)].slice(-MOST_VALUES),
    }));

  // As the page's views do, so that a student's `bindLatest` has the same work to do.
  let bound = 0;
  const bind = (game: Game): Subscription => {
    bound++;
    changes.next(() => ({ faces: game.cells.map(() => 'covered') }));
    return bindAll(
      ...game.cells.map(({ face$ }, cell) =>
        named('face$', face$).subscribe((face) =>
          changes.next(({ faces }) => ({ faces: faces.with(cell, face) })),
        ),
      ),
      named('status$', game.status$).subscribe((status) => changes.next(() => ({ status }))),
      named('minesLeft$', game.minesLeft$).subscribe((minesLeft) =>
        changes.next(() => ({ minesLeft })),
      ),
      game.seconds$.subscribe((seconds) => changes.next(() => ({ seconds }))),
      () => bound--,
    );
  };
  named('bindLatest', named('game$', session.game$).pipe(bindLatest(bind))).subscribe();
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
    ...slowWorkOn(session.turn$),
    'let-go': () => session.game$.pipe(map(() => `${bound} bound`)),
  };
  listed[exercise]?.().subscribe(note);
  return requests;
}
