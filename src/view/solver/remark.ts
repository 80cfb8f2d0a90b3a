import { Subscription } from 'rxjs';
import type { Remark } from '../../model/coach/remark.ts';
import type { Messages } from '../dialogs/messages.ts';
import { clicksOn, element } from '../dom.ts';
import './remark.css';

/** Says what the coach has to say under the board, and lights the cells that it speaks of. */
export class RemarkView {
  readonly #messages: Messages;
  readonly #elementOf: (cell: number) => HTMLElement | undefined;

  constructor(messages: Messages, elementOf: (cell: number) => HTMLElement | undefined) {
    this.#messages = messages;
    this.#elementOf = elementOf;
  }

  /** A hint. Somebody who is playing by keyboard is taken to its cell. */
  showHint(remark: Remark): Subscription {
    const { headline, prompt, steps, target } = remark;
    const cell = target && this.#elementOf(target.cell);
    const goThere = element('button', { class: 'inline' }, 'Go there');
    clicksOn(goThere).subscribe(() => cell?.focus());
    const aside = prompt ? element('span', { class: 'muted' }, prompt) : null;
    const line = element('p', {}, headline, ' ', aside, ' ', cell ? goThere : null);

    const shown = this.#show(remark, line, steps ? listOf(steps) : null);
    if (document.activeElement?.matches('[role=gridcell]')) cell?.focus({ preventScroll: true });
    return shown;
  }

  /** A verdict. It shares the banner with the result, so a long reason is folded away. */
  showVerdict(remark: Remark, isUnfolded: boolean): Subscription {
    const { headline, steps = [] } = remark;
    if (steps.length <= 1) return this.#show(remark, element('p', {}, headline, ' ', ...steps));
    const why = element('span', { class: 'why' }, 'Why?');
    const summary = element('summary', {}, headline, ' ', why);
    return this.#show(remark, element('details', { open: isUnfolded }, summary, listOf(steps)));
  }

  #show({ target, clues = [] }: Remark, ...parts: (HTMLElement | null)[]): Subscription {
    const note = element('div', { class: 'remark' }, ...parts);
    this.#messages.say(note);
    const shown = new Subscription(() => note.remove());
    for (const clue of clues) shown.add(this.#light(clue, 'clue'));
    if (target) {
      shown.add(this.#light(target.cell, target.is));
      this.#bringIntoView(target.cell);
    }
    return shown;
  }

  #light(index: number, as: string): () => void {
    const cell = this.#elementOf(index);
    cell?.setAttribute('data-lit', as);
    return () => cell?.removeAttribute('data-lit');
  }

  /** Its scroll margin brings the clues around it along. A cell that is in view stays put. */
  #bringIntoView(index: number): void {
    this.#elementOf(index)?.scrollIntoView({ block: 'nearest', inline: 'nearest' });
  }
}

function listOf(steps: readonly string[]): HTMLElement {
  if (steps.length === 1) return element('p', {}, ...steps);
  return element('ol', {}, ...steps.map((step) => element('li', {}, step)));
}
