import {
  combineLatest,
  distinctUntilChanged,
  filter,
  map,
  using,
  type Observable,
  type Subscription,
} from 'rxjs';
import { bindAll } from '../../model/binding.ts';
import { Game } from '../../model/game.ts';
import type { Inspected } from '../../model/inspector/inspection.ts';
import { Recording } from '../../model/inspector/recording.ts';
import { oneAtATime } from '../../model/queue.ts';
import { replay } from '../../model/records/replay.ts';
import { CellView } from '../../view/cell.ts';
import type { ShownReplay } from '../services/between-features.ts';
import type { Services } from '../services/services.ts';

export interface Needs extends Services {
  readonly shownReplay$: Observable<ShownReplay | null>;
}

export interface Traced extends Inspected {
  readonly recording: Recording;
  /** Null for a game that is being played. */
  readonly shownReplay: ShownReplay | null;
}

/** Traces the page while subscribed to, and emits for each game or replay that comes on the board. */
export function tracesOf({ session, stage, watcher, shownReplay$ }: Needs): Observable<Traced> {
  const recording = new Recording({ bindFaces, game$: session.game$ });
  const live$ = stage.scene$.pipe(
    filter((scene) => scene instanceof Game),
    distinctUntilChanged(),
    map((game, index): Traced => {
      recording.follow(game);
      for (const held of index === 0 ? watcher.latest.values() : []) {
        if (held && !/^(press|touch|cue)\$$/.test(held.name))
          recording.remember(held.name, held.value);
      }
      return { recording, game, shownReplay: null };
    }),
  );
  const replay$ = shownReplay$.pipe(map((shown) => shown && traceReplay(shown)));
  return using(
    () => recording.start(),
    () => combineLatest([live$, replay$], (live, shown) => shown ?? live),
  ).pipe(
    distinctUntilChanged(),
    // Letting go of one trace gives the board back, which may bring on the next.
    oneAtATime(),
  );
}

function traceReplay(shownReplay: ShownReplay): Traced {
  const { record, presses } = shownReplay;
  // A file has the pointer's whole path. Only the start of a drag is worth a marble.
  const pressed = presses.filter(
    ({ kind }, index) => kind !== 'move' || presses[index - 1]?.kind.endsWith('down'),
  );
  const [game, recording] = [replay(record), new Recording({ bindFaces })];
  const tracing = recording.start();
  recording.follow(game, pressed);
  tracing.unsubscribe();
  return { recording, game, shownReplay };
}

function bindFaces({ cells }: Game): Subscription {
  const view = new CellView();
  return bindAll(...cells.map(({ face$ }) => view.bind(face$)));
}
