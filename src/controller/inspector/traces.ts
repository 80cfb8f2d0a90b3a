import { filter, map, Observable, pairwise, startWith, switchMap } from 'rxjs';
import type { Game } from '../../model/game.ts';
import type { Inspected } from '../../model/inspector/inspection.ts';
import { signalsOf } from '../../model/inspector/taps.ts';
import { Trace } from '../../model/inspector/trace.ts';
import { replay } from '../../model/records/replay.ts';
import type { ShownReplay } from '../services/between-features.ts';
import type { Services } from '../services/services.ts';

export interface Needs extends Services {
  readonly shownReplay$: Observable<ShownReplay | null>;
}

export interface Traced extends Inspected {
  /** Null for the live game. */
  readonly shownReplay: ShownReplay | null;
}

/** The trace of whatever is on the board. The live game's goes on while a replay is shown. */
export function tracesOf(needs: Needs): Observable<Traced> {
  return needs.session.game$.pipe(
    startWith(null),
    pairwise(),
    switchMap(([before, game]) => traceGame(game!, before, needs)),
    switchMap((live) =>
      needs.shownReplay$.pipe(map((shown) => (shown ? traceReplay(shown) : live))),
    ),
  );
}

function traceReplay(shownReplay: ShownReplay): Traced {
  const { record, presses } = shownReplay;
  // A file has the pointer's whole path. Only the start of a drag is worth a marble.
  const pressed = presses.filter(
    ({ kind }, index) => kind !== 'move' || presses[index - 1]?.kind.endsWith('down'),
  );
  return { trace: new Trace(record, pressed), game: replay(record), shownReplay };
}

/** Emits once, and keeps the trace growing until it is unsubscribed from. */
function traceGame(game: Game, before: Game | null, { watcher, stage }: Needs): Observable<Traced> {
  return new Observable((subscriber) => {
    const trace = new Trace(game.record);
    if (before) trace.add({ lane: 'game', value: before.cells.length });
    subscriber.add(trace.follow(game));
    subscriber.add(
      signalsOf(watcher)
        .pipe(filter(({ lane }) => lane === 'watched' || stage.isLive))
        .subscribe((signal) => trace.add(signal, game.elapsedMs)),
    );
    subscriber.next({ trace, game, shownReplay: null });
  });
}
