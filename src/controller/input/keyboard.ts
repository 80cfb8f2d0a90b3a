import { mergeMap, Subject, switchMap, withLatestFrom, type Subscription } from 'rxjs';
import { bindAll } from '../../model/binding.ts';
import { aimOf } from '../../model/input/aim.ts';
import { isCursorKey, keyActionsOf, stepFrom, type Action } from '../../model/input/keys.ts';
import { aimingsOn, showAim } from '../../view/input/aim.ts';
import { Cursor } from '../../view/input/cursor.ts';
import { keysOn } from '../../view/input/keys.ts';

import { focusCell } from '../../view/shared/pan.ts';
import { isUpright } from '../../view/shared/upright.ts';
import { lazy, preload } from '../services/load.ts';
import type { Services } from '../services/services.ts';

const importReading = lazy(() => import('./reading.ts'));

/** Plays the game by keyboard, and reads the board out on request. */
export function bindKeyboard(services: Services, isPlayable: () => boolean): Subscription {
  const { stage, commands, board, load, messages } = services;
  const cursor = new Cursor(board);
  const readings = new Subject<[Action, number]>();
  const play = (action: 'reveal' | 'mark' | 'mark-or-chord', cell: number | null): void => {
    const target = cell === null ? undefined : stage.game?.cells[cell];
    if (!target) messages.say('Point at a cell, or choose one with the arrow keys.');
    else if (target.clicked && action !== 'mark') stage.play({ kind: 'chord', cell });
    else stage.play({ kind: action === 'reveal' ? 'reveal' : 'mark', cell });
  };

  const act = (action: Action, cell: number | null): void => {
    if (action === 'to-board') focusCell(board, cursor.cell);
    else if (action === 'reveal' || action === 'mark' || action === 'mark-or-chord') {
      if (stage.game) play(action, cell);
    } else if (
      action === 'new-game' ||
      action === 'pause' ||
      action === 'hint' ||
      action === 'help'
    )
      commands.send(action);
    else readings.next([action, cell ?? cursor.cell]);
  };

  const aim$ = aimOf(aimingsOn(board));
  const key$ = keysOn(board).pipe(
    withLatestFrom(aim$, (key, aim) => ({
      ...key,
      cell: aim === 'focus' ? cursor.cell : aim,
      isPointing: typeof aim === 'number' && isPlayable(),
      isPaused: stage.game?.status === 'paused',
    })),
  );
  const reading$ = readings.pipe(
    mergeMap(([action, cell]) =>
      load(importReading).pipe(switchMap(({ read }) => read(action, cell, services))),
    ),
  );

  return bindAll(
    cursor.bind(),
    aim$.subscribe((aim) => showAim(board, aim)),
    () => showAim(board, 'focus'),
    // Fetched at the first key of any kind, so that the first reading need not wait.
    preload(key$, load, importReading),
    reading$.subscribe(),
    keyActionsOf(key$).subscribe(({ action, cell, isRepeat, consume }) => {
      consume();
      if (isCursorKey(action))
        focusCell(board, stepFrom(stage.scene.field, cursor.cell, action, isUpright()));
      // A held arrow goes on moving, but a held F marks once.
      else if (!isRepeat) act(action, cell);
    }),
  );
}
