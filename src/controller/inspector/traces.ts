import {
  combineLatest,
  distinctUntilChanged,
  map,
  scan,
  using,
  type Observable,
  type Subscription,
} from 'rxjs';
import { bindAll } from '../../model/binding.ts';
import { Game } from '../../model/game.ts';
import type { Inspected } from '../../model/inspector/inspection.ts';
import { Recording } from '../../model/inspector/recording.ts';
import { oneAtATime } from '../../model/queue.ts';
import { replay, STILL } from '../../model/records/replay.ts';
import { Timeline } from '../../model/records/timeline.ts';
import type { Scene } from '../../model/scene.ts';
import { isExplained } from '../../model/shared/explained.ts';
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
  /** The player's own game; another, such as a puzzle or a replay; or a scene with no game in this page. */
  readonly kind: 'own' | 'other' | 'blank';
}

/** Traces the page while subscribed to, and emits for each game or replay that comes on the board. */
export function tracesOf({ session, stage, watcher, shownReplay$ }: Needs): Observable<Traced> {
  const recording = new Recording({ bindFaces, game$: session.game$ });
  const live$ = stage.scene$.pipe(
    // A game's past, or a proof about it, lies over that game and does not replace it.
    scan((under, scene) => (scene instanceof Timeline || isExplained(scene) ? under : scene)),
    distinctUntilChanged(),
    map((game, index): Traced => {
      if (!(game instanceof Game)) return blankFor(game);
      recording.follow(game);
      for (const held of index === 0 ? watcher.latest.values() : []) {
        if (held && !/^(press|touch|cue)\$$/.test(held.name))
          recording.remember(held.name, held.value);
      }
      return { recording, game, shownReplay: null, kind: stage.isLive ? 'own' : 'other' };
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
  return { recording, game, shownReplay, kind: 'other' };
}

function blankFor({ field }: Scene): Traced {
  const [game, recording] = [new Game(field, STILL), new Recording({ bindFaces })];
  return { recording, game, shownReplay: null, kind: 'blank' };
}

function bindFaces({ cells }: Game): Subscription {
  const view = new CellView();
  return bindAll(...cells.map(({ face$ }) => view.bind(face$)));
}
