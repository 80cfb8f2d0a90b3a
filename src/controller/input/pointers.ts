import { combineLatest, map, merge, share, startWith, Subject, switchMap, tap } from 'rxjs';
import type { Observable } from 'rxjs';
import { cellsOfHold, holdOf, mouseMovesOf, type Press } from '../../model/gestures/mouse.ts';
import { gesturesOf, moveOfGesture } from '../../model/gestures/touch.ts';
import type { Gesture, Touch } from '../../model/gestures/touch.ts';
import type { CellMove } from '../../model/move.ts';
import type { Session } from '../../model/session.ts';
import type { Settings } from '../../model/settings/settings.ts';
import { byId, clicksOn } from '../../view/dom.ts';
import { bareClicksOn } from '../../view/input/bare-click.ts';
import { blockBrowserMenu, pressesOn } from '../../view/input/mouse.ts';
import { blockStrayPresses } from '../../view/input/stray.ts';
import { signalLongPress, touchesOn } from '../../view/input/touch.ts';
import type { GameController } from '../game.ts';

/** Plays the game by mouse, finger and assistive click: DOM event → press → gesture → move. */
export class Pointers {
  readonly #presses = new Subject<Press>();
  readonly #touches = new Subject<Touch>();

  /** Each press and each touch, heard before the move that it causes. */
  readonly press$ = this.#presses.asObservable();
  readonly touch$ = this.#touches.asObservable();

  readonly #session: Session;
  readonly #game: GameController;
  #flagMode = false;

  constructor(session: Session, settings: Settings, game: GameController) {
    this.#session = session;
    this.#game = game;

    const flagMode = byId('flag-mode');
    clicksOn(flagMode).subscribe(() => {
      this.#flagMode = !this.#flagMode;
      flagMode.setAttribute('aria-pressed', String(this.#flagMode));
    });
    blockStrayPresses(game.board.view);
    merge(this.#mouseMoves(), this.#touchMoves(settings)).subscribe((move) => game.play(move));
  }

  #mouseMoves(): Observable<CellMove> {
    const { board } = this.#game;
    const { game$ } = this.#session;
    blockBrowserMenu(board.view);
    const press$ = pressesOn(board.view).pipe(
      tap((press) => this.#presses.next(press)),
      share(),
    );

    // Each game starts with all buttons up, so a press cannot reach over from the game before.
    game$
      .pipe(switchMap(() => holdOf(press$).pipe(startWith(null))))
      .subscribe((hold) =>
        board.press(cellsOfHold(this.#session.game.field, this.#isPlayable() ? hold : null)),
      );
    return game$.pipe(
      switchMap(() => mouseMovesOf(press$, (cell) => this.#isOpen(cell))),
      map((move) => {
        const flags = this.#flagMode && move.kind === 'reveal' && !this.#isOpen(move.cell);
        return flags ? { ...move, kind: 'mark' } : move;
      }),
    );
  }

  #touchMoves(settings: Settings): Observable<CellMove> {
    const { board } = this.#game;
    const touch$ = touchesOn(board.view).pipe(tap((touch) => this.#touches.next(touch)));
    const finger$ = combineLatest([settings.watch('longPressMs'), this.#session.game$]).pipe(
      switchMap(([longPressMs]) => gesturesOf(touch$, longPressMs)),
      tap(({ kind, cell }) => {
        const element = board.elementOf(cell);
        const isFelt = kind === 'long-press' && this.#isPlayable() && !this.#isOpen(cell);
        if (element && isFelt) signalLongPress(element);
      }),
    );
    const assistive$ = bareClicksOn(board.view).pipe(
      map((cell): Gesture => ({ kind: 'tap', cell })),
    );
    return merge(finger$, assistive$).pipe(
      map((gesture) => moveOfGesture(gesture, this.#isOpen(gesture.cell), this.#flagMode)),
    );
  }

  #isOpen(cell: number | null): boolean {
    return cell !== null && this.#session.game.cells[cell]?.clicked === true;
  }

  #isPlayable(): boolean {
    const { game, scene } = this.#session;
    return scene === game && (game.status === 'ready' || game.status === 'playing');
  }
}
