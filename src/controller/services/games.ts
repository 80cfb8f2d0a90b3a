import {
  BehaviorSubject,
  distinctUntilChanged,
  EMPTY,
  filter,
  map,
  merge,
  mergeMap,
  of,
  skipWhile,
  Subject,
  switchMap,
  take,
  tap,
  type Observable,
  type Subscription,
} from 'rxjs';
import { bindAll } from '../../model/binding.ts';
import type { GivenBoard } from '../../model/formats/mines.ts';
import type { Game } from '../../model/game.ts';
import { oneAtATime } from '../../model/queue.ts';
import type { Setup } from '../../model/record.ts';
import { isDailySized } from '../../model/shared/daily-field.ts';
import { givenGame } from '../../model/shared/given-game.ts';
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
import { setupOf, type Preferences } from '../../model/shared/preferences.ts';
import { noGuessProblem, sameField } from '../../model/shared/presets.ts';
import { isRanked, isRankRunning, isUnderWay } from '../../model/shared/what-counts.ts';
import { isOver } from '../../model/status.ts';
import type { Confirmation } from '../../view/shared/dialog.ts';
import { ask, LEAVING_RANKED, questionBeforeHelp } from './ask-first.ts';
import type { Services } from './services.ts';
import { newId } from './storage/storage.ts';

type Needs = Pick<Services, 'session' | 'inputs' | 'settings' | 'load' | 'messages'>;
type Choices = Partial<Pick<Preferences, 'board' | 'mode'>>;

/**
 * Which games are open, waiting or covered. Its methods send events, the reducer in open-games.ts
 * turns them into the state, and `follow` makes the session and the games match that state.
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
  readonly #needs: Needs;

  constructor(needs: Needs) {
    this.#needs = needs;
    const onBoard = openGameOf(needs.session.game);
    this.#state = new BehaviorSubject<OpenGames>({ onBoard, waiting: [], covers: [] });
    this.current$ = this.#select(({ onBoard }) => onBoard);
    this.all$ = this.#select(allIn);
    this.canGoBack$ = this.#select(canGoBack);
    this.isCovered$ = this.#select(({ covers }) => covers.length > 0);
    this.isAtStake$ = this.current$.pipe(map(isAtStake));
  }

  follow(): Subscription {
    const { session } = this.#needs;
    // The core starts games by itself, as for "New game".
    const new$ = session.game$.pipe(
      filter((game) => game !== this.#state.value.onBoard.game),
      map((game): GamesEvent => ({ kind: 'new', open: openGameOf(game) })),
    );
    // Reveals come first, so that a given-up game is gone before the next can end on its first move.
    const event$ = merge(session.game$.pipe(switchMap(revealsIn)), new$, this.#events);
    const outOfSight$ = this.#select(({ onBoard, waiting, covers }) =>
      covers.length > 0 ? [onBoard, ...waiting] : waiting,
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

  /** Asks, and opens a board whose mines are known, as practice. */
  openBoard(board: GivenBoard, details?: Details): Observable<void> {
    const { inputs, settings } = this.#needs;
    const { rules } = setupOf({ ...settings.values, mode: 'classic' });
    const start = board.start ?? undefined;
    return this.confirmLeaving().pipe(
      tap(() => this.open(givenGame(board, inputs, rules), { ...details, start })),
    );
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
   * player goes back, or another game starts. Ask `confirmLeaving` first.
   */
  setAside(close: () => void): Subscription {
    const cover = Symbol();
    this.#events.next({ kind: 'cover', cover });
    return bindAll(
      this.#select(({ covers }) => covers.includes(cover))
        .pipe(
          skipWhile((isOn) => !isOn),
          filter((isOn) => !isOn),
        )
        .subscribe(close),
      () => this.#events.next({ kind: 'uncover', cover }),
    );
  }

  /** "Back to my game". New games then follow the board and the mode of the game that returned. */
  back(): void {
    const { session } = this.#needs;
    const left = session.game;
    this.#events.next({ kind: 'back' });
    if (session.game !== left) this.nextSetup({ mode: session.game.mode });
  }

  /** Makes these changes to the settings, and gives the game that they then ask for. */
  nextSetup({ board, mode }: Choices = {}): Setup {
    const { session, settings } = this.#needs;
    const [{ game }, chosen] = [session, settings.values];
    // The board in play becomes the default for New game, unless it is the daily board.
    const isKept = sameField(chosen.board, game.field) || isDailySized(game);
    settings.change({
      mode: mode ?? chosen.mode,
      board: board ?? (isKept ? chosen.board : game.field),
    });
    return setupOf(settings.values);
  }

  /** Starts a game without asking. For a choice of the player's, use `choose`. */
  startNew(choices?: Choices): void {
    this.#needs.session.start(this.nextSetup(choices));
  }

  /** Starts a game on another board or in another mode, and emits. A refusal changes nothing. */
  choose({ board, mode }: Choices): Observable<void> {
    const { session, messages } = this.#needs;
    const { field, mode: current } = session.game;
    const problem = (mode ?? current) === 'no-guess' && noGuessProblem(board ?? field);
    if (!problem) return this.confirmLeaving().pipe(tap(() => this.startNew({ board, mode })));
    messages.warn(problem);
    return EMPTY;
  }

  /** Emits at once if the game on the board is not worth a question, and else if the player agrees. */
  confirmIf(isWorthAsking: (game: Game) => boolean, question: Confirmation): Observable<void> {
    return this.current$.pipe(
      take(1),
      switchMap(({ game }) => ask(isWorthAsking(game) ? question : null, this.#needs)),
    );
  }

  confirmLeaving(): Observable<void> {
    return this.confirmIf(isRankRunning, LEAVING_RANKED);
  }

  /** Comes before any help or view of hidden state: it asks, makes the game practice, and emits. */
  confirmPractice(hasAgreed = false): Observable<void> {
    const giveUp = (open: OpenGame): Observable<void> =>
      ask(questionBeforeHelp(open, hasAgreed, this.#needs.settings), this.#needs).pipe(
        tap(() => this.update(open.game, { standing: 'practice' })),
      );
    return this.current$.pipe(
      take(1),
      switchMap((open) => (isAtStake(open) ? giveUp(open) : of(undefined))),
    );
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
function isAtStake({ game, standing }: OpenGame): boolean {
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
