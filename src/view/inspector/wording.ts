import type { Size } from '../../model/grid.ts';
import type { Effect, Move, MoveRefusal, Waste } from '../../model/move.ts';
import { counted } from '../../model/shared/words.ts';
import { laneNameOf } from '../../model/inspector/lanes.ts';
import type { Step } from '../../model/inspector/steps.ts';
import { placeOnScreen } from '../shared/upright.ts';

const REASONS: Record<Waste | MoveRefusal, string> = {
  'off-board': 'the button was let go off the board',
  marked: 'a mark guards that cell',
  open: 'that cell is open already',
  covered: 'a chord needs an open number, and that cell is covered',
  'flag-count': 'the flags around that cell do not match its number',
  'nothing-to-open': 'no neighbour of that cell is left to open',
  ended: 'the game is over',
  paused: 'the game is paused',
  'not-paused': 'the game is not paused',
  'not-started': 'the clock has not started',
  ranked: 'a ranked game cannot be paused',
};

function whereInWords(size: Size, cell: number | null): string {
  return cell === null ? 'off the board' : `at ${placeOnScreen(size, cell)}`;
}

export function moveInWords(size: Size, move: Move): string {
  return 'cell' in move ? `${move.kind} ${whereInWords(size, move.cell)}` : move.kind;
}

export function effectInWords(effect: Effect): string {
  switch (effect.kind) {
    case 'open':
      return `opened ${counted(effect.cells.length, 'cell')}`;
    case 'mark':
      return `changed the mark from ${effect.from} to ${effect.to}`;
    case 'pause':
      return 'stopped the clock';
    case 'resume':
      return 'started the clock again';
    case 'wasted':
    case 'refused':
      return `changed nothing, because ${REASONS[effect.reason]}`;
  }
}

/** A step's value, for people. */
export function valueInWords(size: Size, step: Step): string {
  const where = step.owner === undefined ? '' : ` ${whereInWords(size, step.owner)}`;
  if (step.value === 'hidden') return `hidden${where}`;
  switch (step.lane) {
    case 'press':
    case 'touch':
      return `${step.value.kind} ${whereInWords(size, step.value.cell)}`;
    case 'move':
      return moveInWords(size, step.value);
    case 'turn':
      return effectInWords(step.value.effect);
    case 'ticks':
      return (
        counted(step.value, 'tick') +
        (step.seconds === undefined ? '' : `, up to second ${step.seconds}`)
      );
    case 'game':
      return `a new game, so the old one's ${counted(step.value, 'cell')} and its timer are let go`;
    case 'watched':
      return step.value.text || 'an empty string';
    case 'interval':
      return step.value === 'subscribe' ? 'started' : 'cancelled';
    default:
      return `${step.value}${where}`;
  }
}

export function stepInWords(size: Size, step: Step): string {
  return `${laneNameOf(step)}: ${valueInWords(size, step)}`;
}
