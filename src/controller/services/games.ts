import {
  BehaviorSubject,
  defer,
  distinctUntilChanged,
  EMPTY,
  map,
  merge,
  skip,
  Subject,
  tap,
  type Observable,
  type Subscription,
} from 'rxjs';
import { bindAll } from '../../model/binding.ts';
import type { GivenBoard } from '../../model/formats/mines.ts';
import type { Game, Inputs } from '../../model/game.ts';
import type { Setup } from '../../model/record.ts';
import type { Session } from '../../model/session.ts';
import { DAILY_FIELD } from '../../model/shared/daily-field.ts';
import { givenGame } from '../../model/shared/given-game.ts';
import {
  detailsOf,
  OpenGames,
  type Details,
  type OpenGame,
} from '../../model/shared/open-games.ts';
import { setupOf, type Preferences, type Settings } from '../../model/shared/preferences.ts';
import { noGuessProblem, sameField } from '../../model/shared/presets.ts';
import { isAtStake, isRanked, isUnderWay } from '../../model/shared/what-counts.ts';
import { isOver } from '../../model/status.ts';
import type { Confirmation } from '../../view/shared/dialog.ts';
import type { Messages } from '../../view/shared/messages.ts';
import { AskFirst } from './ask-first.ts';
import type { Load } from './load.ts';

/** The ways in which a game starts, is left and comes back. `AskFirst` has the questions on the way. */
export class Games {
  /** Which games are open, and where. Saving follows this. */
  readonly openGames = new OpenGames();
  /** Whether `back` has anywhere to go. */
  readonly canGoBack$: Observable<boolean>;
  /** The game on the board, with its details. */
  readonly current$: Observable<OpenGame>;
  /** Whether a puzzle, a replay or the like has the board. */
  readonly isCovered$: Observable<boolean>;
  /** Whether help would cost the game on the board its standing. */
  readonly isAtStake$: Observable<boolean>;

  readonly #session: Session;
  readonly #inputs: Inputs;
  readonly #settings: Settings;
  readonly #askFirst: AskFirst;
  readonly #messages: Messages;
  readonly #details = new WeakMap<Game, Details>();
  readonly #updated = new Subject<void>();
  /** Practice games that came while another was waiting. They never wait ahead of it. */
  readonly #sideGames = new WeakSet<Game>();
  /** For each scene that covers the game, the way to close it. */
  readonly #closers = new BehaviorSubject<readonly (() => void)[]>([]);

  constructor(
    session: Session,
    inputs: Inputs,
    settings: Settings,
    load: Load,
    messages: Messages,
  ) {
    this.#session = session;
    this.#inputs = inputs;
    this.#settings = settings;
    this.#askFirst = new AskFirst(session, settings, load);
    this.current$ = merge(session.game$, this.#updated).pipe(
      map(() => ({ game: session.game, ...this.detailsOf(session.game) })),
    );
    this.isCovered$ = this.#closers.pipe(map(({ length }) => length > 0));
    this.isAtStake$ = this.current$.pipe(map(({ game }) => isAtStake(game) || this.#isAttempt()));
    this.#messages = messages;
    this.canGoBack$ = merge(this.openGames.places$, this.#closers, session.turn$).pipe(
      map(() => this.#isCovered() || this.openGames.next !== undefined),
      distinctUntilChanged(),
    );
  }

  /** However a game is replaced, it is given up, and waits until the player opens a cell. */
  follow(): Subscription {
    const session = this.#session;
    return bindAll(
      // First, so that the old game is abandoned before a new one can end on its first move.
      session.turn$.subscribe(({ move, effect }) => {
        const isByPlayer = 'cell' in move && move.cell !== this.detailsOf(session.game).start;
        if (effect.kind === 'open' && isByPlayer) this.openGames.dropGivenUp();
      }),
      session.game$.subscribe((game) => {
        const mines = game.board.layout?.join();
        const twin = this.openGames.all.find(
          ({ board }) => mines && board.layout?.join() === mines,
        );
        const [own, known] = [this.detailsOf(game), this.detailsOf(twin ?? game)];
        this.#details.set(game, {
          start: own.start ?? known.start,
          beatMs: own.beatMs ?? known.beatMs,
          daily: own.daily ?? known.daily,
          standing: own.standing,
        });
        this.openGames.arrive(game);
      }),
    );
  }

  /** Makes these changes to the settings, and gives the game that they then ask for. */
  nextSetup({ board, mode = this.#settings.values.mode }: Choices = {}): Setup {
    const [chosen, { field, practice }] = [this.#settings.values.board, this.#session.game];
    // The game on the board may have come from a file, or from another tab. The daily one is a visit.
    const isChosen = sameField(chosen, field) || (practice && sameField(DAILY_FIELD, field));
    this.#settings.change({ mode, board: board ?? (isChosen ? chosen : field) });
    return setupOf(this.#settings.values);
  }

  /** Starts a game without asking. For a choice of the player's, use `choose`. */
  startNew(choices?: Choices): void {
    this.#session.start(this.nextSetup(choices));
  }

  /** Starts a game on another board or in another mode, and emits. A refusal changes nothing. */
  choose({ board, mode }: Choices): Observable<void> {
    const { field, mode: current } = this.#session.game;
    const problem = (mode ?? current) === 'no-guess' && noGuessProblem(board ?? field);
    if (!problem) return this.confirmLeaving().pipe(tap(() => this.startNew({ board, mode })));
    this.#messages.warn(problem);
    return EMPTY;
  }

  /** Sets the game aside, and puts another on the board. Ask `confirmLeaving` first. */
  open(game: Game, details: Details = {}): void {
    this.#putAway('next');
    if (game.practice && !details.daily && this.openGames.next) this.#sideGames.add(game);
    this.replace(game, details);
  }

  /** Gives the game up for another, whose starting cell is opened unless it is a daily board. */
  replace(game: Game, details: Details): void {
    const { start, daily } = details;
    this.update(game, details);
    this.#session.adopt(game);
    if (game.status === 'ready' && start !== undefined && !daily)
      game.play({ kind: 'reveal', cell: start });
  }

  /** Asks, and opens a board whose layout is known, as practice. */
  openBoard(board: GivenBoard, details?: Details): Observable<void> {
    const start = board.start ?? undefined;
    return this.confirmLeaving().pipe(
      tap(() =>
        this.open(givenGame(board, this.#inputs, this.#classicRules()), { ...details, start }),
      ),
    );
  }

  /**
   * Pauses the game while a scene covers it, until the subscription ends. `close` is called when
   * the player goes back, or another game starts. Ask `confirmLeaving` first.
   */
  setAside(close: () => void): Subscription {
    const session = this.#session;
    this.#closers.next([...this.#closers.value, close]);
    return bindAll(
      // Not only now: a game whose mines are still being laid starts a moment later.
      session.game.status$.subscribe((status) => {
        if (status === 'playing' && !isRanked(session.game)) session.play({ kind: 'pause' });
      }),
      session.game$.pipe(skip(1)).subscribe(close),
      () => this.#closers.next(this.#closers.value.filter((other) => other !== close)),
    );
  }

  /** Closes the scenes that cover the game. If that is not under way, a waiting game returns. */
  back(): void {
    const game = this.#isCovered() ? undefined : this.openGames.next;
    for (const close of this.#closers.value) close();
    if (!game) return;
    this.#putAway('last');
    this.#session.adopt(game);
    this.nextSetup({ mode: game.mode });
  }

  detailsOf(game: Game): Details {
    return this.#details.get(game) ?? {};
  }

  update(game: Game, details: Details): void {
    this.#details.set(game, detailsOf({ ...this.detailsOf(game), ...details }));
    this.#updated.next();
  }

  drop(game: Game): void {
    this.openGames.drop(game);
  }

  confirmLeaving(): Observable<void> {
    return this.#askFirst.confirmLeaving();
  }

  confirmPractice(hasAgreed?: boolean): Observable<void> {
    const giveUp$ = this.confirmIf(() => true, {
      title: 'Play on as practice?',
      text: 'With help, or with its mines on show, this daily board no longer counts for your streak.',
      action: 'Make it practice',
    }).pipe(tap(() => this.update(this.#session.game, { standing: 'practice' })));
    return defer(() => (this.#isAttempt() ? giveUp$ : this.#askFirst.confirmPractice(hasAgreed)));
  }

  confirmIf(isWorthAsking: (game: Game) => boolean, question: Confirmation): Observable<void> {
    return this.#askFirst.confirmIf(isWorthAsking, question);
  }

  #isAttempt(): boolean {
    const { game } = this.#session;
    return this.detailsOf(game).standing === 'daily' && !isOver(game.status);
  }

  #isCovered(): boolean {
    return this.#closers.value.length > 0 && isUnderWay(this.#session.game);
  }

  #putAway(turn: 'next' | 'last'): void {
    const { game } = this.#session;
    if (this.#sideGames.has(game) && this.openGames.next) this.openGames.drop(game);
    else this.openGames.keep(game, 'set-aside', turn);
  }

  #classicRules(): Setup['rules'] {
    return setupOf({ ...this.#settings.values, mode: 'classic' }).rules;
  }
}

type Choices = Partial<Pick<Preferences, 'board' | 'mode'>>;
