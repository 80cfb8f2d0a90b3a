import {
  BehaviorSubject,
  distinctUntilChanged,
  EMPTY,
  map,
  merge,
  skip,
  tap,
  type Observable,
  type Subscription,
} from 'rxjs';
import { bindAll } from '../../model/binding.ts';
import type { GivenBoard } from '../../model/formats/mines.ts';
import { Game, type Inputs } from '../../model/game.ts';
import type { Setup } from '../../model/record.ts';
import type { Session } from '../../model/session.ts';
import { DAILY_FIELD } from '../../model/shared/daily-field.ts';
import { OpenGames } from '../../model/shared/open-games.ts';
import { setupOf, type Preferences, type Settings } from '../../model/shared/preferences.ts';
import { noGuessProblem, sameField } from '../../model/shared/presets.ts';
import { isRanked, isUnderWay } from '../../model/shared/what-counts.ts';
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
  readonly stakes: AskFirst['stakes'];

  readonly #session: Session;
  readonly #inputs: Inputs;
  readonly #settings: Settings;
  readonly #askFirst: AskFirst;
  readonly #messages: Messages;
  /** The starting cell that a game's board came with. It may be solvable from no other. */
  readonly #starts = new WeakMap<Game, number>();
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
    this.stakes = this.#askFirst.stakes;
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
        const isByPlayer = 'cell' in move && move.cell !== this.startOf(session.game);
        if (effect.kind === 'open' && isByPlayer) this.openGames.dropGivenUp();
      }),
      session.game$.subscribe((game) => this.openGames.arrive(game)),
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

  /**
   * Sets the game aside, and puts another on the board. Ask `confirmLeaving` first. A practice
   * game that comes while another waits is dropped when it is left, unless `isWorthKeeping`.
   */
  visit(game: Game, isWorthKeeping = false): void {
    this.#putAway('next');
    if (game.practice && !isWorthKeeping && this.openGames.next) this.#sideGames.add(game);
    this.#session.adopt(game);
  }

  /** Asks, and visits a board whose layout is known: as practice, with its starting cell open. */
  visitGiven({ layout, start }: GivenBoard): Observable<void> {
    return this.confirmLeaving().pipe(
      tap(() => {
        this.visit(Game.fromLayout(layout, this.#inputs, this.#classicRules()));
        this.openStart(start);
      }),
    );
  }

  /** Visits a board that was dropped or pasted, and says so. */
  open(board: GivenBoard, name: string): Observable<unknown> {
    const risk =
      board.start === null ? ' It has no starting cell, so the first click can lose.' : '';
    return this.visitGiven(board).pipe(
      tap(() => this.#messages.say(`Opened ${name}, as practice.${risk}`)),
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

  /** Opens the cell that the current game's board came with. */
  openStart(start: number | null): void {
    if (start === null) return;
    this.setStart(this.#session.game, start);
    this.#session.play({ kind: 'reveal', cell: start });
  }

  startOf(game: Game): number | undefined {
    return this.#starts.get(game);
  }

  setStart(game: Game, start: number): void {
    this.#starts.set(game, start);
  }

  confirmLeaving(): Observable<void> {
    return this.#askFirst.confirmLeaving();
  }

  confirmPractice(hasAgreed?: boolean): Observable<void> {
    return this.#askFirst.confirmPractice(hasAgreed);
  }

  confirmIf(isWorthAsking: (game: Game) => boolean, question: Confirmation): Observable<void> {
    return this.#askFirst.confirmIf(isWorthAsking, question);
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
