import { combineLatest, take } from 'rxjs';
import { commandsOf, isStep, nextNumber, stepFrom } from '../../model/gestures/keys.ts';
import type { Action } from '../../model/gestures/keys.ts';
import { byId } from '../../view/dom.ts';
import { Cursor } from '../../view/input/cursor.ts';
import { keysOn } from '../../view/input/keys.ts';
import { phraseOfNeighbours, phraseOfStatus } from '../../view/speech/phrases.ts';
import type { App } from '../app/app.ts';

/** Plays the game by keyboard, and reads the board out on request. */
export function plugIn({ session, game, messages }: App): void {
  const cursor = new Cursor(game.board.view);

  const goTo = (cell: number): void => {
    const element = game.board.elementOf(cell);
    element?.focus({ preventScroll: true });
    element?.scrollIntoView({ block: 'nearest', inline: 'nearest' });
  };
  const unlessPaused = (giveClue: () => void) => (): void => {
    const isVeiled = session.scene === session.game && session.game.status === 'paused';
    if (isVeiled) messages.announce('Paused');
    else giveClue();
  };
  const jump = (way: 1 | -1): void => {
    const cell = nextNumber(session.scene, cursor.cell, way);
    if (cell === null) messages.announce('No number has a covered neighbour');
    else goTo(cell);
  };

  const actions: Record<Action, () => void> = {
    'to-board': () => goTo(cursor.cell),
    reveal: () => {
      const { cell } = cursor;
      game.play({ kind: session.game.cells[cell]?.clicked ? 'chord' : 'reveal', cell });
    },
    mark: () => game.play({ kind: 'mark', cell: cursor.cell }),
    'new-game': () => game.newGame(),
    pause: () => byId('pause').click(),
    hint: () => byId('hint').click(),
    help: () => byId('help').click(),
    'next-number': unlessPaused(() => jump(1)),
    'previous-number': unlessPaused(() => jump(-1)),
    neighbours: unlessPaused(() =>
      messages.announce(phraseOfNeighbours(session.scene, cursor.cell)),
    ),
    status: () => {
      const { scene } = session;
      combineLatest([scene.minesLeft$, scene.seconds$])
        .pipe(take(1))
        .subscribe(([left, seconds]) => messages.announce(phraseOfStatus(scene, left, seconds)));
    },
  };

  commandsOf(keysOn(game.board.view)).subscribe(({ command, event }) => {
    event.preventDefault();
    if (isStep(command)) goTo(stepFrom(session.scene.field, cursor.cell, command));
    // A held arrow goes on moving, but a held F marks once.
    else if (!event.repeat) actions[command]();
  });
}
