import {
  filter,
  map,
  merge,
  mergeMap,
  share,
  shareReplay,
  switchMap,
  type Observable,
  type Observer,
  type Subscription,
} from 'rxjs';
import { bindAll } from '../../model/binding.ts';
import { pausesWhile } from '../../model/input/pauses.ts';
import {
  clickMovesOf,
  fingerMovesOf,
  flagModeOf,
  flagSwitchOf,
} from '../../model/input/pointers.ts';
import { cellsOfHold, holdOf, mouseMovesOf } from '../../model/shared/mouse.ts';
import { bindUnlessNull } from '../../model/shared/operators.ts';
import { isInPlay, isPlayable, type Playable } from '../../model/shared/playable.ts';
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
import { barrelMarksOn, bindFlagModeButton, scrolls, touchesOn } from '../../view/input/touch.ts';
import { dialogCovers, pageHidings } from '../../view/shared/page.ts';
import { bindCellAttribute } from '../../view/shared/slots.ts';
import { lazy, preload } from '../services/load.ts';
import type { Services } from '../services/services.ts';
import { bindKeyboard } from './keyboard.ts';

interface Needs extends Services {
  /** Each touch is sent here before the move that it causes. */
  readonly onTouch: Observer<Touch>;
}

const importSignal = lazy(() => import('../../view/input/long-press.ts'));

/** Plays the game by mouse, finger, assistive click and key: DOM event → press → gesture → move. */
export function mountInput(needs: Needs): Subscription {
  const { session, stage, settings, commands, board, load, watch, onTouch } = needs;
  const flagSwitch$ = flagSwitchOf(commands.on('flag-mode'), stage.isLive$).pipe(
    shareReplay({ bufferSize: 1, refCount: true }),
  );
  const press$ = watch('press$', pressesOn(board)).pipe(share());
  const touch$ = watch('touch$', ignoreGlideStops(touchesOn(board), scrolls())).pipe(share());
  const ending$ = endingsOf(touch$).pipe(share());
  const bareClick$ = bareClicksOn(board).pipe(
    map((cell): Gesture => ({ kind: 'tap', cell })),
    share(),
  );

  const signal = (cell: number): Observable<unknown> =>
    load(importSignal, { failure: null }).pipe(
      switchMap(({ signalLongPress }) => signalLongPress(board, cell)),
    );

  // Each game starts with all buttons up, so a press cannot reach over from the game before.
  const bindPointers = (game: Playable): Subscription => {
    const isOpen = (cell: number | null): boolean => cell !== null && game.cells[cell]!.clicked;
    const flagMode$ = flagModeOf(flagSwitch$, game.status$);
    const pressed$ = holdOf(press$).pipe(
      map((hold) => cellsOfHold(game.field, isInPlay(game) ? hold : null)),
    );
    const finger$ = settings.watch('longPressMs').pipe(
      switchMap((longPressMs) => gesturesOf(touch$, longPressMs)),
      share(),
    );
    const longPress$ = finger$.pipe(
      filter(({ kind, cell }) => kind === 'long-press' && isInPlay(game) && !isOpen(cell)),
    );
    return bindAll(
      bindCellAttribute(board, 'data-pressed', pressed$),
      longPress$.pipe(mergeMap(({ cell }) => signal(cell))).subscribe(),
      merge(
        clickMovesOf(mouseMovesOf(press$, isOpen), flagMode$, isOpen),
        fingerMovesOf(merge(finger$, bareClick$), ending$, flagMode$, game),
        barrelMarksOn(board),
      ).subscribe((move) => stage.play(move)),
    );
  };
  const playable$ = stage.scene$.pipe(map((scene) => (isPlayable(scene) ? scene : null)));
  const pause$ = session.game$.pipe(
    switchMap((game) => pausesWhile(dialogCovers(), pageHidings(), game)),
  );

  return bindAll(
    bindFlagModeButton(flagSwitch$),
    preload(touch$, load, importSignal),
    blockStrayPresses(),
    blockBrowserMenu(board),
    touch$.subscribe((touch) => onTouch.next(touch)),
    // These remember how a press began, so they are followed from the start and across games.
    merge(press$, ending$, bareClick$).subscribe(),
    playable$.pipe(bindUnlessNull(bindPointers)).subscribe(),
    bindKeyboard(needs),
    pause$.subscribe((move) => session.play(move)),
  );
}
