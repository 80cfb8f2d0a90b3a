import type { Game } from '../../model/game.ts';
import type { Waste } from '../../model/move.ts';
import type { Scene } from '../../model/scene.ts';
import { describe } from '../../model/shared/presets.ts';
import { counted } from '../../model/shared/words.ts';
import { isOver } from '../../model/status.ts';
import type { Turn } from '../../model/turn.ts';
import { nameOfFace } from '../cell.ts';

const MARKS = { flag: 'Flag', question: 'Question mark', none: 'Unmarked' };

const WASTED: Record<Waste, string> = {
  'off-board': '',
  marked: 'Marked, so not opened',
  open: 'Already open',
  covered: 'Not open yet',
  'flag-count': 'The flags do not match the number',
  'nothing-to-open': 'Nothing to open',
};

/** The few words that tell of a move, or none. The banner speaks for a move that ends the game. */
export function phraseOfTurn({ effect, status }: Turn, scene: Scene, minesLeft: number): string {
  if (isOver(status)) return '';
  switch (effect.kind) {
    case 'open':
      return effect.cells.length > 1
        ? `Opened ${effect.cells.length} cells`
        : nameOfFace(scene.cells[effect.cells[0]!]!.face);
    case 'mark':
      return `${MARKS[effect.to]}, ${counted(minesLeft, 'mine')} left`;
    case 'pause':
      return 'Paused';
    case 'resume':
      return 'Resumed';
    case 'wasted':
      return WASTED[effect.reason];
    case 'refused':
      return effect.reason === 'paused' ? 'Paused. Press P to resume' : '';
  }
}

export function phraseOfBoard({ field, status }: Game): string {
  return `${status === 'ready' ? 'Ready' : 'Board'}: ${describe(field)}`;
}
