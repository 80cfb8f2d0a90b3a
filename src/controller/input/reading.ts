import { combineLatest, take, tap, type Observable } from 'rxjs';
import type { Action } from '../../model/input/keys.ts';
import { nextNumber } from '../../model/input/next-number.ts';
import type { Scene } from '../../model/scene.ts';
import { isOver } from '../../model/status.ts';
import { phraseOfNeighbours, phraseOfStatus } from '../../view/input/phrases.ts';
import { focusCell } from '../../view/shared/focus.ts';
import type { Services } from '../services/services.ts';

/** Answers a key that reads the board from this cell: N, S or J. */
export function read(
  action: Action,
  scene: Scene,
  cell: number,
  { board, messages, settings }: Services,
): Observable<unknown> {
  const jump = (way: 1 | -1): void => {
    const next = nextNumber(scene, cell, way);
    if (next === null) messages.announce('No number has a covered neighbour');
    else focusCell(board, next);
  };
  return combineLatest([scene.isHidden$, scene.minesLeft$, scene.seconds$, scene.status$]).pipe(
    take(1),
    tap(([isHidden, minesLeft, seconds, status]) => {
      const time = settings.values.hideClock && !isOver(status) ? null : seconds;
      if (action === 'status') messages.announce(phraseOfStatus(scene, minesLeft, time));
      // The rest would give away the numbers of a paused game.
      else if (isHidden) messages.announce('Paused');
      else if (action === 'neighbours') messages.announce(phraseOfNeighbours(scene, cell));
      else jump(action === 'next-number' ? 1 : -1);
    }),
  );
}
