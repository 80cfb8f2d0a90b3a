import { combineLatest, switchMap, withLatestFrom, type Subscription } from 'rxjs';
import { bindAll } from '../../model/binding.ts';
import { aimOf } from '../../model/input/aim.ts';
import {
  isCursorKey,
  keyActionsOf,
  nextNumber,
  stepFrom,
  type Action,
} from '../../model/input/keys.ts';
import { aimingsOn, showAim } from '../../view/input/aim.ts';
import { Cursor } from '../../view/input/cursor.ts';
import { keysOn } from '../../view/input/keys.ts';
import { phraseOfNeighbours, phraseOfStatus } from '../../view/input/phrases.ts';
import { focusCell } from '../../view/shared/pan.ts';
import type { Services } from '../services/services.ts';

/** Plays the game by keyboard, and reads the board out on request. */
export function bindKeyboard(services: Services, isPlayable: () => boolean): Subscription {
  const { session, stage, commands, board, messages } = services;
  const cursor = new Cursor(board);
  const jump = (way: 1 | -1): void => {
    const cell = nextNumber(stage.scene, cursor.cell, way);
    if (cell === null) messages.announce('No number has a covered neighbour');
    else focusCell(board, cell);
  };
  const play = (action: 'reveal' | 'mark' | 'mark-or-chord', cell: number | null): void => {
    const target = cell === null ? undefined : session.game.cells[cell];
    if (!target) messages.say('Point at a cell, or choose one with the arrow keys.');
    else if (target.clicked && action !== 'mark') stage.play({ kind: 'chord', cell });
    else stage.play({ kind: action === 'reveal' ? 'reveal' : 'mark', cell });
  };

  const act = (
    action: Action,
    cell: number | null,
    [isHidden, minesLeft, seconds]: [boolean, number, number],
  ): void => {
    const { scene } = stage;
    if (action === 'to-board') focusCell(board, cursor.cell);
    else if (action === 'reveal' || action === 'mark' || action === 'mark-or-chord') {
      if (stage.isLive) play(action, cell);
    } else if (action === 'status') messages.announce(phraseOfStatus(scene, minesLeft, seconds));
    else if (action === 'new-game' || action === 'pause' || action === 'hint' || action === 'help')
      commands.send(action);
    // The rest would give away the numbers of a paused game.
    else if (isHidden) messages.announce('Paused');
    else if (action === 'neighbours')
      messages.announce(phraseOfNeighbours(scene, cell ?? cursor.cell));
    else jump(action === 'next-number' ? 1 : -1);
  };

  const aim$ = aimOf(aimingsOn(board));
  const key$ = keysOn(board).pipe(
    withLatestFrom(aim$, (key, aim) => ({
      ...key,
      cell: aim === 'focus' ? cursor.cell : aim,
      isPointing: typeof aim === 'number' && isPlayable(),
    })),
  );
  const reading$ = stage.scene$.pipe(
    switchMap((scene) => combineLatest([scene.isHidden$, scene.minesLeft$, scene.seconds$])),
  );

  return bindAll(
    cursor.bind(),
    aim$.subscribe((aim) => showAim(board, aim)),
    () => showAim(board, 'focus'),
    keyActionsOf(key$)
      .pipe(withLatestFrom(reading$))
      .subscribe(([{ action, cell, isRepeat, consume }, reading]) => {
        consume();
        if (isCursorKey(action)) focusCell(board, stepFrom(stage.scene.field, cursor.cell, action));
        // A held arrow goes on moving, but a held F marks once.
        else if (!isRepeat) act(action, cell, reading);
      }),
  );
}
