import { Subscription, type Observable } from 'rxjs';
import { bindAll } from '../../model/binding.ts';
import type { Command } from '../../model/shared/command.ts';
import type { BoardView } from '../board.ts';
import { byId, element, type Attributes } from '../dom.ts';

/** The places on the page to which a feature may add something of its own. */
type Slot =
  | 'offers'
  | 'result'
  | 'result-actions'
  | 'result-details'
  | 'notes'
  | 'frame'
  | 'viewport'
  | 'panels';

/** Keeps a node in a slot until the subscription ends. */
export function addToSlot(
  slot: Slot,
  node: Element,
  place: 'first' | 'last' = 'last',
): Subscription {
  byId(slot)[place === 'first' ? 'prepend' : 'append'](node);
  return new Subscription(() => node.remove());
}

/** Keeps a button under the board, beside the result. */
export function addAction(label: string, command: Command, title?: string): Subscription {
  return addToSlot('result-actions', commandButton(label, command, { title }));
}

export function commandButton(
  label: string,
  command: Command,
  attributes: Attributes = {},
): HTMLElement {
  return element('button', { ...attributes, 'data-command': command }, label);
}

/** Keeps an attribute on the latest cells, and on no others. A map gives each cell its value. */
export function bindCellAttribute(
  board: BoardView,
  name: string,
  cells$: Observable<readonly number[] | ReadonlyMap<number, string>>,
): Subscription {
  // By element, because a new board may have taken over the indices by the time it is cleared.
  let shown = new Map<HTMLElement | undefined, string>();
  const show = (cells: readonly number[] | ReadonlyMap<number, string>): void => {
    const pairs = 'size' in cells ? [...cells] : cells.map((cell) => [cell, ''] as const);
    const next = new Map(pairs.map(([cell, value]) => [board.elementOf(cell), value]));
    for (const cell of shown.keys()) if (!next.has(cell)) cell?.removeAttribute(name);
    for (const [cell, value] of next)
      if (shown.get(cell) !== value) cell?.setAttribute(name, value);
    shown = next;
  };
  return bindAll(cells$.subscribe(show), () => show([]));
}
