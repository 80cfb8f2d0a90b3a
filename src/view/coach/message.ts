import type { MonoTypeOperatorFunction, Subscription } from 'rxjs';
import { bindAll } from '../../model/binding.ts';
import { reportErrors } from '../../model/shared/operators.ts';
import type { BoardView } from '../board.ts';
import { clicksOn, element } from '../dom.ts';
import type { Messages } from '../shared/messages.ts';
import { CellOverlay } from '../shared/slots.ts';
import type { CoachMessage } from './wording.ts';
import './message.css';

/** Shows the coach's message under the board, and highlights the cells that it names. */
export class CoachMessageView {
  readonly #messages: Messages;
  readonly #board: BoardView;

  constructor(messages: Messages, board: BoardView) {
    this.#messages = messages;
    this.#board = board;
  }

  /** A hint. Somebody who is playing by keyboard is taken to its cell. */
  showHint(message: CoachMessage): Subscription {
    const { headline, prompt, steps, target } = message;
    const cell = target && this.#board.elementOf(target.cell);
    const goThere = element('button', { class: 'inline' }, 'Go there');
    const advice = prompt ? element('span', { class: 'muted' }, prompt) : null;
    const line = element('p', {}, headline, ' ', advice, ' ', cell ? goThere : null);
    const shown = this.#show(message, line, steps ? listOf(steps) : null);
    shown.add(clicksOn(goThere).subscribe(() => cell?.focus()));
    if (document.activeElement?.matches('[role=gridcell]')) cell?.focus({ preventScroll: true });
    return shown;
  }

  /** A verdict. It shares the banner with the result, so a long reason is folded away. */
  showVerdict(message: CoachMessage, isUnfolded: boolean): Subscription {
    const { headline, steps = [] } = message;
    if (steps.length <= 1) return this.#show(message, element('p', {}, headline, ' ', ...steps));
    const why = element('span', { class: 'why' }, 'Why?');
    const summary = element('summary', {}, headline, ' ', why);
    return this.#show(message, element('details', { open: isUnfolded }, summary, listOf(steps)));
  }

  #show({ target, clues = [] }: CoachMessage, ...parts: (HTMLElement | null)[]): Subscription {
    const retract = this.#messages.say(element('div', { class: 'coach-message' }, ...parts));
    const lights = new CellOverlay(this.#board, 'data-lit');
    lights.show(target ? [...clues, target.cell] : clues, (cell) =>
      cell === target?.cell ? target.is : 'clue',
    );
    // Its scroll margin brings the clues around it along. A cell that is in view stays put.
    if (target)
      this.#board.elementOf(target.cell)?.scrollIntoView({ block: 'nearest', inline: 'nearest' });
    return bindAll(retract, () => lights.clear());
  }
}

/** Too complex a position is no fault and passes with the next move, so it raises no alarm. */
export function reportSolverErrors<T>(messages: Messages): MonoTypeOperatorFunction<T> {
  return reportErrors((reason, { name }) =>
    name === 'TooComplexError' ? messages.say(reason) : messages.warn(reason),
  );
}

function listOf(steps: readonly string[]): HTMLElement {
  if (steps.length === 1) return element('p', {}, ...steps);
  return element('ol', {}, ...steps.map((step) => element('li', {}, step)));
}
