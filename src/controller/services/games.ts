import {
  BehaviorSubject,
  distinctUntilChanged,
  filter,
  map,
  merge,
  mergeMap,
  skipWhile,
  Subject,
  switchMap,
  type Observable,
  type Subscription,
} from 'rxjs';
import { bindAll } from '../../model/binding.ts';
import type { Game } from '../../model/game.ts';
import { oneAtATime } from '../../model/queue.ts';
import type { Session } from '../../model/session.ts';
import {
  allIn,
  canGoBack,
  detailsOf,
  openGamesOf,
  type Details,
  type GamesEvent,
  type OpenGame,
  type OpenGames,
  type Waiting,
} from '../../model/shared/open-games.ts';
import { isRanked, isUnderWay } from '../../model/shared/what-counts.ts';
import { isOver } from '../../model/status.ts';
import { newId } from './storage/storage.ts';

/**
 * Which games are open, waiting or covered. Its methods send events, the reducer in open-games.ts
 * turns them into the state, and `follow` makes the session and the games match that state.
 * `services.games` also has `choose` and the questions, from game-choices.ts.
 */
export class Games {
  /** The game on the board. */
  readonly current$: Observable<OpenGame>;
  /** That game and those that wait. One that leaves this list is gone for good. */
  readonly all$: Observable<readonly OpenGame[]>;
  readonly canGoBack$: Observable<boolean>;
  /** Whether a puzzle, a replay or the like is shown over the game. */
  readonly isCovered$: Observable<boolean>;
  /** Whether help would cost the game on the board its standing. */
  readonly isAtStake$: Observable<boolean>;

  readonly #events = new Subject<GamesEvent>();
  readonly #state: BehaviorSubject<OpenGames>;
  readonly #session: Session;

  constructor(session: Session) {
    this.#session = session;
    const onBoard = openGameOf(session.game);
    this.#state = new BehaviorSubject<OpenGames>({ onBoard, waiting: [], cover: null });
    this.current$ = this.#select(({ onBoard }) => onBoard);
    this.all$ = this.#select(allIn);
    this.canGoBack$ = this.#select(canGoBack);
    this.isCovered$ = this.#select(({ cover }) => cover !== null);
    this.isAtStake$ = this.current$.pipe(map(isAtStake));
  }

  follow(): Subscription {
    const session = this.#session;
    // A game can reach the board from either side: the session starts one, as for "New game", or an
    // event puts one there. Each side passes on only a game that the other lacks, so nothing echoes.
    const new$ = session.game$.pipe(
      filter((game) => game !== this.#state.value.onBoard.game),
      map((game): GamesEvent => ({ kind: 'new', open: openGameOf(game) })),
    );
    const reveal$ = session.game$.pipe(switchMap(revealsIn));
    // `reveal$` must listen to a game before `new$` tells the features of it, so that when they hear
    // its first move, the game that was given up for it is gone already.
    const event$ = merge(reveal$, new$, this.#events);
    const outOfSight$ = this.#select(({ onBoard, waiting, cover }) =>
      cover ? [onBoard, ...waiting] : waiting,
    );
    return bindAll(
      // Events to state. An event that a subscriber sends waits until all have heard this state.
      openGamesOf(this.#state.value, event$.pipe(oneAtATime())).subscribe(this.#state),

      // State to the session and its games.
      this.#select(({ onBoard }) => onBoard.game)
        .pipe(filter((game) => game !== session.game))
        .subscribe((game) => session.adopt(game)),
      this.all$
        .pipe(mergeMap((all) => all.filter(({ standing }) => standing === 'practice')))
        .subscribe(({ game }) => game.makePractice()),
      outOfSight$
        .pipe(switchMap((all) => merge(...all.map(({ game }) => whenPausable(game)))))
        .subscribe((game) => game.play({ kind: 'pause' })),
    );
  }

  /** Sets the game aside for another. Ask `confirmLeaving` first. */
  open(game: Game, details: Details = {}): void {
    this.#events.next({ kind: 'open', open: openGameOf(game, details) });
    revealStart(game, details);
  }

  /** Gives the game up for another. */
  replace(game: Game, details: Details): void {
    this.#events.next({ kind: 'new', open: openGameOf(game, details) });
    revealStart(game, details);
  }

  /** Takes a stored game back, under its old id. */
  restore(game: Game, saved: Details & { id: string }, place: Waiting | 'board'): void {
    const open = { ...openGameOf(game, saved), id: saved.id };
    if (place === 'board') this.#events.next({ kind: 'new', open });
    else this.#events.next({ kind: 'restore', open: { ...open, waiting: place } });
  }

  update(game: Game, details: Details): void {
    this.#events.next({ kind: 'update', game, details });
  }

  drop(game: Game): void {
    this.#events.next({ kind: 'drop', game });
  }

  /**
   * Covers the game, which pauses it, until the subscription ends. `close` is called when the
   * player goes back, or another game or cover starts. Ask `confirmLeaving` first.
   */
  cover(close: () => void): Subscription {
    const cover = Symbol();
    this.#events.next({ kind: 'cover', cover });
    return bindAll(
      this.#select((state) => state.cover === cover)
        .pipe(
          skipWhile((isOn) => !isOn),
          filter((isOn) => !isOn),
        )
        .subscribe(close),
      () => this.#events.next({ kind: 'uncover', cover }),
    );
  }

  /** "Back to my game". */
  back(): void {
    this.#events.next({ kind: 'back' });
  }

  #select<T>(part: (state: OpenGames) => T): Observable<T> {
    return this.#state.pipe(map(part), distinctUntilChanged());
  }
}

function openGameOf(game: Game, details: Details = {}): OpenGame {
  const standing = details.standing === 'daily' ? 'daily' : game.practice ? 'practice' : 'counts';
  const { layout } = game.board;
  return {
    ...detailsOf(details),
    game,
    id: newId(),
    standing,
    layout,
    isUnderWay: isUnderWay(game),
  };
}

/** A finished game keeps its standing. */
export function isAtStake({ game, standing }: OpenGame): boolean {
  return standing !== 'practice' && !isOver(game.status);
}

function revealsIn(game: Game): Observable<GamesEvent> {
  return game.turn$.pipe(
    filter(({ effect }) => effect.kind === 'open'),
    map(({ move }) => ({
      kind: 'reveal',
      cell: 'cell' in move ? move.cell : null,
      layout: game.board.layout,
      isUnderWay: isUnderWay(game),
    })),
  );
}

/** Emits the game each time that its clock runs. A ranked game's clock cannot be stopped. */
function whenPausable(game: Game): Observable<Game> {
  return game.status$.pipe(
    filter((status) => status === 'playing' && !isRanked(game)),
    map(() => game),
  );
}

/** The starting cell is opened for the player, except on a daily board, where it starts the clock. */
function revealStart(game: Game, { start, daily }: Details): void {
  if (game.status === 'ready' && start !== undefined && !daily)
    game.play({ kind: 'reveal', cell: start });
}
