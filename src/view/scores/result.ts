import { fromEvent, map, tap, type Subscription } from 'rxjs';
import { bindAll } from '../../model/binding.ts';
import type { Figures } from '../../model/records/history-entry.ts';
import { clipName, MAX_NAME_LENGTH } from '../../model/records/name.ts';
import { element } from '../dom.ts';
import { setText } from '../shared/elements.ts';
import { formatEfficiency, formatSpeed, listOf } from '../shared/figures.ts';
import { addToSlot } from '../shared/slots.ts';
import './result.css';

/** A finished game's measures. A lost one shows how much of its 3BV was solved. */
export function figuresList(figures: Figures): HTMLElement {
  const { bbbv, solvedBbbv, clicks } = figures;
  const list = listOf('figures', {
    '3BV': solvedBbbv === bbbv ? String(bbbv) : `${solvedBbbv} of ${bbbv}`,
    '3BV/s': formatSpeed(figures),
    Clicks: String(clicks),
    Efficiency: formatEfficiency(figures),
  });
  return element('div', { class: 'measures' }, list);
}

export function showPersonalBest(): Subscription {
  const comma = element('span', { class: 'visually-hidden' }, ', a ');
  return addToSlot(
    'result',
    element('span', { class: 'best' }, comma, element('span', {}, 'personal best!')),
  );
}

/** Asks for the winner's name. It never takes the focus, so the game's keys keep working. */
export class NameBox {
  readonly #input = element('input', {
    'aria-label': 'Your name',
    placeholder: 'Your name',
    title: `Up to ${MAX_NAME_LENGTH} characters`,
    autocomplete: 'nickname',
    enterkeyhint: 'done',
    spellcheck: 'false',
    dir: 'auto',
  });
  readonly #button = element('button', { class: 'primary', 'aria-live': 'polite' }, 'Save');

  readonly element = element('form', { class: 'name-box' }, this.#input, this.#button);
  readonly submitted$ = fromEvent(this.element, 'submit').pipe(
    tap((event) => event.preventDefault()),
    map(() => this.#input.value),
  );
  readonly typed$ = fromEvent(this.#input, 'input').pipe(map(() => this.#input.value));

  constructor(offered: string) {
    this.#input.value = offered;
  }

  /** Keeps the box under the board. */
  bind(): Subscription {
    return bindAll(
      addToSlot('result-actions', this.element, 'first'),
      fromEvent(this.#input, 'input').subscribe(() => {
        // `maxlength` would count most emoji twice.
        if (clipName(this.typed) !== this.typed) this.#input.value = clipName(this.typed);
        this.#label('Save');
      }),
    );
  }

  get typed(): string {
    return this.#input.value;
  }

  showSaving(name: string): void {
    this.#input.value = name;
    this.#label('Saving');
  }

  showOutcome(isSaved: boolean): void {
    this.#label(isSaved ? 'Saved' : 'Save');
  }

  #label(text: 'Save' | 'Saving' | 'Saved'): void {
    this.#button.classList.toggle('primary', text === 'Save');
    setText(this.#button, text);
  }
}
