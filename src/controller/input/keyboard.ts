import {
  filter,
  mergeMap,
  share,
  switchMap,
  tap,
  withLatestFrom,
  type Observable,
  type Subscription,
} from 'rxjs';
import { bindAll } from '../../model/binding.ts';
import { aimOf } from '../../model/input/aim.ts';
import {
  isCursorKey,
  keyActionsOf,
  moveOfKey,
  stepFrom,
  type Action,
} from '../../model/input/keys.ts';
import type { Scene } from '../../model/scene.ts';
import { isInPlay, isPlayable } from '../../model/shared/playable.ts';
import { aimingsOn, bindAim } from '../../view/input/aim.ts';
import { bindCursor, cursorOf } from '../../view/input/cursor.ts';
import { keysOn } from '../../view/input/keys.ts';
import { focusCell } from '../../view/shared/focus.ts';
import { isUpright } from '../../view/shared/page.ts';
import { lazy } from '../services/load.ts';
import type { Services } from '../services/services.ts';

const importReading = lazy(() => import('./reading.ts'));

interface AimedKey<A> {
  readonly action: A;
  readonly scene: Scene;
  /** Null while the mouse aims, and is off the board. */
  readonly cell: number | null;
}

/** Plays the game by keyboard, and reads the board out on request. */
export function bindKeyboard(services: Services): Subscription {
  const { stage, commands, board, messages, load } = services;
  const aim$ = aimOf(aimingsOn(board));
  const key$ = keysOn(board).pipe(
    withLatestFrom(aim$, stage.scene$, (key, aim, scene) => ({
      ...key,
      scene,
      cell: aim === 'focus' ? cursorOf(board) : aim,
      isPointing: typeof aim === 'number' && isPlayable(scene) && isInPlay(scene),
      isPaused: isPlayable(scene) && scene.status === 'paused',
    })),
    keyActionsOf,
    tap(({ consume }) => consume()),
    // A held arrow goes on moving, but a held F marks once.
    filter(({ action, isRepeat }) => !isRepeat || isCursorKey(action)),
    share(),
  );
  const on = <A extends Action>(...actions: A[]): Observable<AimedKey<A>> =>
    key$.pipe(filter((key): key is typeof key & AimedKey<A> => actions.includes(key.action as A)));

  const answer = ({ action, scene, cell }: AimedKey<Action>): Observable<unknown> =>
    load(importReading).pipe(
      switchMap(({ read }) => read(action, scene, cell ?? cursorOf(board), services)),
    );

  return bindAll(
    bindCursor(board),
    bindAim(board, aim$),
    key$.subscribe(({ action, scene }) => {
      if (isCursorKey(action))
        focusCell(board, stepFrom(scene.field, cursorOf(board), action, isUpright()));
    }),
    on('to-board').subscribe(() => focusCell(board, cursorOf(board))),
    on('reveal', 'mark', 'mark-or-chord').subscribe(({ action, scene, cell }) => {
      if (!isPlayable(scene)) return;
      const move = moveOfKey(action, cell, scene);
      if (move) stage.play(move);
      else messages.say('Point at a cell, or choose one with the arrow keys.');
    }),
    on('new-game', 'pause', 'hint', 'help').subscribe(({ action }) => commands.send(action)),
    on('neighbours', 'status', 'next-number', 'previous-number').pipe(mergeMap(answer)).subscribe(),
  );
}
