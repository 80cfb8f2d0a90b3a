import { map, noop, share, type Observable, type Subscription } from 'rxjs';
import { bindAll } from '../../model/binding.ts';
import { shortPercent } from '../../model/shared/percent.ts';
import type { BoardView } from '../board.ts';
import type { Messages, Retract } from '../shared/messages.ts';
import { bindCellAttribute } from '../shared/slots.ts';
import './chances.css';

/** Writes each covered cell's chance of a mine on it, for the eye and for screen readers. */
export function bindChances(
  board: BoardView,
  chances$: Observable<(number | null)[][]>,
): Subscription {
  const shared$ = chances$.pipe(share());
  const labelsBy = (labelOf: (chance: number) => string): Observable<Map<number, string>> =>
    shared$.pipe(
      map(
        (rows) =>
          new Map(
            rows
              .flat()
              .flatMap((chance, cell) => (chance === null ? [] : [[cell, labelOf(chance)]])),
          ),
      ),
    );
  const spoken = (chance: number): string =>
    `${shortPercent(chance).replace('<', 'less than ').replace('>', 'more than ')} % chance of a mine`;
  return bindAll(
    bindCellAttribute(board, 'data-chance', labelsBy(shortPercent)),
    bindCellAttribute(board, 'aria-description', labelsBy(spoken)),
  );
}

/** Says what the figures are. A hint or a verdict is worth more, and keeps its place. */
export function explainChances(messages: Messages, isFirstRevealToCome: boolean): Retract {
  const when = isFirstRevealToCome ? 'Once you open a cell, each' : 'Each';
  const legend = `${when} covered cell shows its chance of a mine, in per cent.`;
  if (!document.querySelector('.board-message')) return messages.say(legend);
  messages.announce(legend);
  return noop;
}
