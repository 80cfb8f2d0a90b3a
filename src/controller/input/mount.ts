import {
  combineLatest,
  filter,
  map,
  merge,
  mergeMap,
  scan,
  share,
  startWith,
  switchMap,
  tap,
  type Observer,
  type Subscription,
} from 'rxjs';
import { bindAll } from '../../model/binding.ts';
import { pausesWhile } from '../../model/input/covered.ts';
import { clickMovesOf, fingerMovesOf, flagModeOf } from '../../model/input/pointers.ts';
import { cellsOfHold, holdOf, mouseMovesOf } from '../../model/shared/mouse.ts';
import { untilNewGame } from '../../model/shared/operators.ts';
import {
  endingsOf,
  gesturesOf,
  ignoreGlideStops,
  type Gesture,
  type Touch,
} from '../../model/shared/touch.ts';
import { bareClicksOn } from '../../view/input/bare-click.ts';
import { blockBrowserMenu, pressesOn } from '../../view/input/mouse.ts';
import { blockStrayPresses } from '../../view/input/stray-presses.ts';
import {
  barrelMarksOn,
  bindFlagModeButton,
  scrolls,
  signalLongPress,
  touchesOn,
} from '../../view/input/touch.ts';
import { dialogCovers, pageHidings } from '../../view/shared/page.ts';
import { CellOverlay } from '../../view/shared/slots.ts';
import type { Services } from '../services/services.ts';
import { bindKeyboard } from './keyboard.ts';

interface Needs extends Services {
  /** Each touch is sent here before the move that it causes. */
  readonly onTouch: Observer<Touch>;
}

/** Plays the game by mouse, finger, assistive click and key: DOM event → press → gesture → move. */
export function mountInput(needs: Needs): Subscription {
  const { session, stage, settings, commands, board, watch, onTouch } = needs;
  const isOpen = (cell: number | null): boolean =>
    cell !== null && stage.game?.cells[cell]?.clicked === true;
  const isPlayable = (): boolean =>
    stage.game?.status === 'ready' || stage.game?.status === 'playing';

  const isSwitchedOn$ = commands.on('flag-mode').pipe(
    scan((isOn) => !isOn, false),
    startWith(false),
  );
  const flagMode$ = flagModeOf(
    isSwitchedOn$,
    stage.scene$.pipe(switchMap(({ status$ }) => status$)),
  );
  const press$ = watch('press$', pressesOn(board)).pipe(share());
  const touch$ = watch('touch$', ignoreGlideStops(touchesOn(board), scrolls())).pipe(
    tap((touch) => onTouch.next(touch)),
    share(),
  );
  const ending$ = endingsOf(touch$).pipe(share());

  // Each game starts with all buttons up, so a press cannot reach over from the game before.
  const hold$ = session.game$.pipe(switchMap(() => holdOf(press$).pipe(startWith(null))));
  const click$ = session.game$.pipe(switchMap(() => mouseMovesOf(press$, isOpen)));
  const finger$ = combineLatest([settings.watch('longPressMs'), session.game$]).pipe(
    switchMap(([longPressMs]) => gesturesOf(touch$, longPressMs)),
    share(),
  );
  const longPress$ = finger$.pipe(
    filter(({ kind, cell }) => kind === 'long-press' && isPlayable() && !isOpen(cell)),
  );
  const bareClick$ = bareClicksOn(board).pipe(map((cell): Gesture => ({ kind: 'tap', cell })));
  const tap$ = merge(finger$, bareClick$);
  const pressed = new CellOverlay(board, 'data-pressed');
  return bindAll(
    bindFlagModeButton(isSwitchedOn$),
    blockStrayPresses(),
    blockBrowserMenu(board),
    hold$.subscribe((hold) =>
      pressed.show(cellsOfHold(stage.scene.field, isPlayable() ? hold : null)),
    ),
    longPress$.pipe(mergeMap(({ cell }) => signalLongPress(board, cell))).subscribe(),
    // Followed from the start, because a long press asks how its touch ends only half-way through.
    ending$.subscribe(),
    merge(
      clickMovesOf(click$, flagMode$, isOpen),
      fingerMovesOf(
        tap$.pipe(filter(() => stage.game !== null)),
        ending$.pipe(untilNewGame(session)),
        flagMode$,
        () => stage.game ?? session.game,
      ),
      barrelMarksOn(board),
    ).subscribe((move) => stage.play(move)),
    bindKeyboard(needs, isPlayable),
    pausesWhile(dialogCovers(), () => session.game).subscribe((move) => session.play(move)),
    pageHidings()
      .pipe(filter(() => session.game.status === 'playing'))
      .subscribe(() => session.play({ kind: 'pause' })),
    () => pressed.clear(),
  );
}
