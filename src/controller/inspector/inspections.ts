import { defer, distinctUntilChanged, filter, map, Observable, of, switchMap } from 'rxjs';
import { bindAll } from '../../model/binding.ts';
import type { Game } from '../../model/game.ts';
import { Inspection } from '../../model/inspector/inspection.ts';
import { signalsOf } from '../../model/inspector/taps.ts';
import { Trace } from '../../model/inspector/trace.ts';
import { replay } from '../../model/records/replay.ts';
import type { ShownReplay } from '../services/between-features.ts';
import type { Services } from '../services/services.ts';

/** The streams of other features that the inspector shows. */
export interface Sources extends Services {
  readonly shownReplay$: Observable<ShownReplay | null>;
}

/** An inspection of whatever is on the board. The live game's goes on while a replay is shown. */
export function inspectionsOf(sources: Sources): Observable<Inspection> {
  return defer(() => {
    let before: Game | null = null;
    return sources.session.game$.pipe(
      switchMap((game) => {
        const cellsLetGo = before?.cells.length ?? null;
        before = game;
        return liveInspection(game, cellsLetGo, sources);
      }),
      switchMap((live) =>
        sources.shownReplay$.pipe(
          switchMap((shown) => (shown ? replayInspection(shown) : of(live))),
        ),
      ),
    );
  });
}

function replayInspection({
  record,
  presses,
  place$,
  preview,
}: ShownReplay): Observable<Inspection> {
  // A file has the pointer's whole path. Only the start of a drag is worth a marble.
  const pressed = presses.filter(
    ({ kind }, index) => kind !== 'move' || presses[index - 1]?.kind.endsWith('down'),
  );
  return new Observable((subscriber) => {
    const inspection = new Inspection(new Trace(record, pressed), replay(record));
    const played$ = place$.pipe(
      map(({ moves }) => moves),
      distinctUntilChanged(),
    );
    const atCursor$ = inspection.changed$.pipe(
      map(() => inspection.movesAtCursor),
      distinctUntilChanged(),
    );
    const bindings = bindAll(
      played$.subscribe((moves) => inspection.keepUpWith(moves)),
      // The replay's figures, and "Play from here", go by the position that is on the board.
      atCursor$.subscribe(preview),
      // The replay's own buttons take the board back.
      place$
        .pipe(filter(({ isPreview }) => !isPreview && !inspection.isLive))
        .subscribe(() => inspection.select(null)),
      () => preview(null),
    );
    subscriber.next(inspection);
    return bindings;
  });
}

function liveInspection(
  game: Game,
  cellsLetGo: number | null,
  { watcher, stage }: Sources,
): Observable<Inspection> {
  return new Observable((subscriber) => {
    const trace = new Trace(game.record);
    if (cellsLetGo !== null) trace.add({ lane: 'game', value: cellsLetGo });
    subscriber.add(trace.follow(game));
    subscriber.add(
      signalsOf(watcher)
        .pipe(filter(({ lane }) => lane === 'watched' || stage.isLive))
        .subscribe((signal) => trace.add(signal, game.elapsedMs)),
    );
    subscriber.next(new Inspection(trace, game));
  });
}
