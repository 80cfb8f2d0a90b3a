import {
  combineLatest,
  distinctUntilChanged,
  filter,
  map,
  noop,
  shareReplay,
  startWith,
  switchMap,
  take,
  withLatestFrom,
  type Observable,
  type Subscription,
} from 'rxjs';
import { bindAll } from '../../../model/binding.ts';
import { SAMPLE_GAME } from '../../../model/course/playground/sample-game.ts';
import { Game } from '../../../model/game.ts';
import type { GameRecord } from '../../../model/record.ts';
import { replay } from '../../../model/records/replay.ts';
import { reportErrors } from '../../../model/shared/operators.ts';
import type { FeedView } from '../../../view/course/playground/feed.ts';
import type { Services } from '../../services/services.ts';
import { openDatabase } from '../../services/storage/database.ts';

const LATEST_GAMES = 50;

interface Feed {
  /** The chosen game so far. Null while the code imports none. */
  readonly record$: Observable<GameRecord | null>;
  readonly bind: () => Subscription;
}

/** The game that a playground is fed: one played beside the editor, or one from the history. */
export function feedOf(
  view: FeedView,
  isUsed$: Observable<boolean>,
  { inputs, storage }: Services,
): Feed {
  const { columns, rows, mines } = SAMPLE_GAME;
  const game$ = view.newBoard$.pipe(
    map(() => new Game({ columns, rows, mines, practice: true }, inputs)),
    startWith(replay(SAMPLE_GAME, inputs)),
    shareReplay({ bufferSize: 1, refCount: true }),
  );
  const history$ = isUsed$.pipe(
    filter(Boolean),
    take(1),
    switchMap(() => openDatabase(storage).history.readPage(0, LATEST_GAMES)),
    // The board here needs no storage.
    reportErrors(noop),
    shareReplay({ bufferSize: 1, refCount: true }),
  );
  const stored$ = view.chosen$.pipe(
    withLatestFrom(history$, (id, entries) => entries.find((entry) => entry.id === id)?.record),
    startWith(undefined),
  );
  const played$ = game$.pipe(
    switchMap((game) =>
      game.turn$.pipe(
        startWith(null),
        map(() => game.record),
      ),
    ),
  );
  const record$ = combineLatest([isUsed$, stored$, played$]).pipe(
    map(([isUsed, stored, played]) => (isUsed ? (stored ?? played) : null)),
    distinctUntilChanged(),
    shareReplay({ bufferSize: 1, refCount: true }),
  );
  const scene$ = combineLatest([stored$, game$], (stored, game) => (stored ? null : game));

  const bind = (): Subscription =>
    bindAll(
      view.bind({ isUsed$, scene$, history$ }),
      view.move$.pipe(withLatestFrom(game$)).subscribe(([move, game]) => game.play(move)),
    );
  return { record$, bind };
}
