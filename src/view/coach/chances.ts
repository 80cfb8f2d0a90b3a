import { noop } from 'rxjs';
import type { Messages, Retract } from '../shared/messages.ts';
import { shortPercent } from '../../model/shared/percent.ts';
import type { BoardView } from '../board.ts';
import { byId } from '../dom.ts';
import { CellOverlay } from '../shared/slots.ts';
import './chances.css';

export function areChancesOn(): boolean {
  return byId('chances').getAttribute('aria-pressed') === 'true';
}

/** Writes each covered cell's chance of a mine on it, for the eye and for screen readers. */
export class ChancesView {
  readonly #shown: CellOverlay;
  readonly #spoken: CellOverlay;

  constructor(board: BoardView) {
    this.#shown = new CellOverlay(board, 'data-chance');
    this.#spoken = new CellOverlay(board, 'aria-description');
  }

  /** Says what the figures are. A hint or a verdict is worth more, and keeps its place. */
  explain(messages: Messages, isFirstRevealToCome: boolean): Retract {
    const when = isFirstRevealToCome ? 'Once you open a cell, each' : 'Each';
    const legend = `${when} covered cell shows its chance of a mine, in per cent.`;
    if (!document.querySelector('.board-message')) return messages.say(legend);
    messages.announce(legend);
    return noop;
  }

  /** In reading order, with null for an open cell. */
  show(chances: readonly (number | null)[]): void {
    const covered = [...chances.keys()].filter((cell) => chances[cell] !== null);
    const labelOf = (cell: number): string => shortPercent(chances[cell]!);
    this.#shown.show(covered, labelOf);
    this.#spoken.show(
      covered,
      (cell) =>
        `${labelOf(cell).replace('<', 'less than ').replace('>', 'more than ')} % chance of a mine`,
    );
  }
}
