import { combineLatest, switchMap, withLatestFrom, type Subscription } from 'rxjs';
import { bindAll } from '../../model/binding.ts';
import {
  isCursorKey,
  keyActionsOf,
  nextNumber,
  stepFrom,
  type Action,
} from '../../model/input/keys.ts';
import { Cursor } from '../../view/input/cursor.ts';
import { keysOn } from '../../view/input/keys.ts';
import { phraseOfNeighbours, phraseOfStatus } from '../../view/input/phrases.ts';
import { focusCell } from '../../view/shared/pan.ts';
import type { Services } from '../services/services.ts';

/** Plays the game by keyboard, and reads the board out on request. */
export function bindKeyboard(services: Services): Subscription {
  const { session, stage, commands, board, messages } = services;
  const cursor = new Cursor(board);
  const jump = (way: 1 | -1): void => {
    const cell = nextNumber(stage.scene, cursor.cell, way);
    if (cell === null) messages.announce('No number has a covered neighbour');
    else focusCell(board, cell);
  };

  const act = (action: Action, isHidden: boolean, minesLeft: number, seconds: number): void => {
    const [{ cell }, { scene }] = [cursor, stage];
    if (action === 'to-board') focusCell(board, cell);
    else if (action === 'reveal')
      stage.play({ kind: session.game.cells[cell]?.clicked ? 'chord' : 'reveal', cell });
    else if (action === 'mark') stage.play({ kind: 'mark', cell });
    else if (action === 'status') messages.announce(phraseOfStatus(scene, minesLeft, seconds));
    else if (action === 'new-game' || action === 'pause' || action === 'hint' || action === 'help')
      commands.send(action);
    // The rest would give away the numbers of a paused game.
    else if (isHidden) messages.announce('Paused');
    else if (action === 'neighbours') messages.announce(phraseOfNeighbours(scene, cell));
    else jump(action === 'next-number' ? 1 : -1);
  };

  const reading$ = stage.scene$.pipe(
    switchMap((scene) => combineLatest([scene.isHidden$, scene.minesLeft$, scene.seconds$])),
  );

  return bindAll(
    cursor.bind(),
    keyActionsOf(keysOn(board))
      .pipe(withLatestFrom(reading$))
      .subscribe(([{ action, isRepeat, consume }, reading]) => {
        consume();
        if (isCursorKey(action)) focusCell(board, stepFrom(stage.scene.field, cursor.cell, action));
        // A held arrow goes on moving, but a held F marks once.
        else if (!isRepeat) act(action, ...reading);
      }),
  );
}
