import type { Subscription } from 'rxjs';
import type { Field } from '../../model/minefield.ts';
import { counted } from '../../model/shared/words.ts';
import { clicksOn, element } from '../dom.ts';
import { addToSlot } from '../shared/slots.ts';
import './training.css';

/** The line under the board that says what is asked, with the ways on and out. */
export class TrainingCard {
  readonly #title = element('b');
  readonly #text = element('span', {}, 'Getting ready…');
  readonly #next = element('button', {}, 'Skip');
  readonly #ladder = element('button', { 'aria-haspopup': 'dialog' }, 'Ladder');
  readonly #leave = element('button', {}, 'Leave');
  readonly #element = element(
    'section',
    { class: 'card training', 'aria-label': 'Training' },
    element('p', {}, this.#title, ' ', this.#text),
    element('div', { class: 'actions' }, this.#next, this.#ladder, this.#leave),
  );

  readonly next$ = clicksOn(this.#next);
  readonly ladder$ = clicksOn(this.#ladder);
  readonly leave$ = clicksOn(this.#leave);

  bind(): Subscription {
    // First, so that its buttons stay put while the messages under it come and go.
    return addToSlot('notes', this.#element, 'first');
  }

  /** Returns the words for a screen reader. */
  showPuzzle(title: string, { columns, rows, mines }: Field): string {
    const task = `Open a cell that is provably safe. The board has ${counted(mines, 'mine')}.`;
    this.#show(title, task, 'Skip');
    return `Puzzle: ${title}, ${columns} by ${rows}. ${task}`;
  }

  showAnswered(standing: string): void {
    this.#show(this.#title.textContent, standing, 'Next puzzle');
  }

  /** Returns the words for a screen reader. */
  showNoMistakes(): string {
    const text =
      'There are none to solve. A game that you lose with a safe move on the board comes back here.';
    this.#show('Your mistakes', text, null);
    this.#ladder.focus();
    return `Your mistakes: ${text}`;
  }

  showTutorial(step: number, steps: number): void {
    const isDone = step === steps;
    this.#show('Tutorial', isDone ? 'Done.' : `Step ${step + 1} of ${steps}`, null);
    this.#ladder.hidden = !isDone;
    this.#ladder.textContent = 'Puzzles';
    this.#leave.textContent = isDone ? 'Start playing' : 'Leave';
    this.#leave.classList.toggle('primary', isDone);
  }

  focusNext(): void {
    this.#next.focus();
  }

  #show(title: string, text: string, next: 'Skip' | 'Next puzzle' | null): void {
    this.#title.textContent = title;
    this.#text.textContent = text;
    this.#next.textContent = next;
    this.#next.hidden = next === null;
    this.#next.classList.toggle('primary', next === 'Next puzzle');
  }
}

/** The word on a right answer, with the way to its proof. */
export class Praise {
  readonly #why = element('button', {}, 'Why?');
  readonly why$ = clicksOn(this.#why);
  readonly element: HTMLElement;

  constructor(text: string) {
    this.element = element('p', { class: 'praise' }, text, ' ', this.#why);
  }
}
