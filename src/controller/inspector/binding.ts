import { animationFrames, audit, merge, skip, Subscription, type Observable } from 'rxjs';
import { isOver } from '../../model/status.ts';
import { placeOf } from '../../model/text/words.ts';
import { testOf } from '../../model/trace/export.ts';
import type { Inspection, Sight } from '../../model/trace/inspection.ts';
import { cellOf } from '../../model/trace/steps.ts';
import { Highlights } from '../../view/inspector/highlights.ts';
import {
  HOW_TO_POINT,
  positionInWords,
  type InspectorView,
} from '../../view/inspector/inspector.ts';
import { copyText } from '../../view/widgets/clipboard.ts';
import type { App } from '../app/app.ts';
import { cellsPointedAt } from './pointing.ts';
import { Travel } from './travel.ts';

/** Joins one inspection to the panel and the board, until it is unsubscribed. */
export class InspectorBinding {
  readonly subscription = new Subscription();

  readonly #app: App;
  readonly #view: InspectorView;
  readonly #inspection: Inspection;
  readonly #travel: Travel;
  readonly #highlights = new Highlights();
  /** Whether the board is held still only until a cell has been picked. */
  #isPointing = false;

  constructor(app: App, view: InspectorView, inspection: Inspection) {
    this.#app = app;
    this.#view = view;
    this.#inspection = inspection;
    this.#travel = new Travel(app.session, inspection.game);
    this.#bindCursor();
    this.#bindChooser();
    this.#bindDisclosure();

    // A move only adds to the trace. It has its frame to itself, and is drawn here in the next.
    const frameAfterNext$ = animationFrames().pipe(skip(1));
    const changed$ = merge(inspection.changed$, view.transcript.toggle$);
    this.subscription.add(
      changed$.pipe(audit(() => frameAfterNext$)).subscribe(() => this.#show()),
    );
    this.#show();
    this.subscription.add(() => {
      this.#travel.return();
      this.#highlights.clear();
      view.disclosure.clear();
    });
  }

  #bindCursor(): void {
    const [view, inspection] = [this.#view, this.#inspection];
    const moveCursor = <T>(request$: Observable<T>, move: (request: T) => void): void =>
      this.#on(request$, (request) => {
        this.#isPointing = false;
        move(request);
        // The slider speaks for itself.
        if (document.activeElement instanceof HTMLInputElement) return;
        this.#app.messages.announce(positionInWords(inspection.game.field, inspection.sight));
      });
    moveCursor(view.stride$, (stride) =>
      'by' in stride ? inspection.step(stride.by) : inspection.seek(stride.to),
    );
    moveCursor(view.jump$, (direction) => inspection.stepToMove(direction));
    moveCursor(view.pick$, (id) => inspection.select(id));
    moveCursor(view.live$, () => inspection.select(null));

    // Whoever else takes the board, the cursor gives way to them.
    const scene$ = this.#app.session.scene$.pipe(skip(1));
    this.subscription.add(scene$.subscribe(() => this.#travel.isAway || inspection.select(null)));
  }

  #bindChooser(): void {
    const [{ chooser }, inspection] = [this.#view, this.#inspection];
    const { board } = this.#app.game;
    this.#on(chooser.cell$, (cell) => inspection.choose(cell));
    this.#on(chooser.follows$, (follows) => inspection.followMoves(follows));

    this.#on(chooser.point$, () => {
      const { isLive, place, cell } = inspection.sight;
      if (this.#isPointing) return inspection.select(null);
      this.#isPointing = isLive;
      inspection.seek(place);
      this.#app.messages.announce(HOW_TO_POINT);
      board.elementOf(cell)?.focus();
    });
    this.#on(
      cellsPointedAt(board.view, () => this.#travel.isAway),
      (cell) => {
        inspection.choose(cell);
        if (this.#isPointing) inspection.select(null);
        this.#app.messages.announce(`Chose ${placeOf(inspection.game.field, cell)}.`);
      },
    );
  }

  #bindDisclosure(): void {
    const { disclosure } = this.#view;
    const { messages } = this.#app;
    const { game } = this.#inspection;
    const exportTest = async (): Promise<void> => {
      if (game.board.layout && !(await this.#mayShowHidden())) return;
      disclosure.showTest(testOf(game.record, this.#inspection.sight.cell));
    };
    const showHidden = async (shows: boolean): Promise<void> =>
      this.#inspection.showHidden(shows && (await this.#mayShowHidden()));
    const copy = async (): Promise<void> => {
      const isCopied = await copyText(disclosure.select());
      messages.say(isCopied ? 'The test is copied.' : 'The test is selected, for you to copy.');
    };
    this.subscription.add(disclosure.showsHidden$.subscribe((shows) => void showHidden(shows)));
    this.#on(disclosure.export$, () => void exportTest());
    this.#on(disclosure.copy$, () => void copy());
  }

  async #mayShowHidden(): Promise<boolean> {
    return !this.#isAtStake() || this.#app.askForHelp();
  }

  /** Whether a view of hidden state would cost the player a game that counts. */
  #isAtStake(): boolean {
    const { game } = this.#inspection;
    return game === this.#app.session.game && !game.practice && !isOver(game.status);
  }

  /** What the user asks for shows at once, without waiting for a frame. */
  #on<T>(request$: Observable<T>, act: (request: T) => void): void {
    const acting = request$.subscribe((request) => {
      act(request);
      this.#show();
    });
    this.subscription.add(acting);
  }

  #show(): void {
    const { sight, game } = this.#inspection;
    if (sight.isLive) this.#isPointing = false;
    this.#showOnBoard(sight);
    this.#view.disclosure.show(sight.showsHidden, this.#isAtStake());
    this.#view.show(game.field, sight, this.#isPointing);
  }

  #showOnBoard({ steps, place, isLive, cell, secrets }: Sight): void {
    const { board } = this.#app.game;
    const step = isLive ? undefined : steps[place];
    if (!step) this.#travel.return();
    else this.#travel.show(secrets.clues ? { ...step.moment, changes: 0 } : step.moment);

    const stepped = step && !secrets.clues ? cellOf(step) : null;
    this.#highlights.put('data-chosen', board.elementOf(cell));
    this.#highlights.put('data-stepped', stepped === null ? undefined : board.elementOf(stepped));
    this.#highlights.put('data-rewound', step && board.view.frame);
  }
}
