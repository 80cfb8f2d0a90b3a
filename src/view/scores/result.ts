import { fromEvent, map, tap, type Observable, type Subscription } from 'rxjs';
import { bindAll } from '../../model/binding.ts';
import type { Figures } from '../../model/records/history-entry.ts';
import { headingForOf } from '../../model/records/measures.ts';
import { clipName, MAX_NAME_LENGTH } from '../../model/records/name.ts';
import type { NameBox } from '../../model/scores/name-box.ts';
import { element } from '../dom.ts';
import { setText } from '../shared/elements.ts';
import { formatEfficiency, formatSpeed, listOf } from '../shared/figures.ts';
import { addToSlot } from '../shared/slots.ts';
import './result.css';

/** A finished game's measures. A lost one shows how far it got, and at what pace. */
export function showFigures(figures: Figures): Subscription {
  const { bbbv, solvedBbbv, clicks, timeMs } = figures;
  const headingForMs = headingForOf(solvedBbbv, bbbv, timeMs);
  const list = listOf('figures', {
    '3BV': solvedBbbv === bbbv ? String(bbbv) : `${solvedBbbv} of ${bbbv}`,
    '3BV/s': formatSpeed(figures),
    Clicks: String(clicks),
    Efficiency: formatEfficiency(figures),
    ...(headingForMs && { 'Heading for': `${(headingForMs / 1000).toFixed(1)} s` }),
  });
  return addToSlot('result-details', element('div', { class: 'measures' }, list), 'first');
}

export function showPersonalBest(): Subscription {
  const comma = element('span', { class: 'visually-hidden' }, ', a ');
  return addToSlot(
    'result',
    element('span', { class: 'best' }, comma, element('span', {}, 'personal best!')),
  );
}

/** Asks for the winner's name. It never takes the focus, so the game's keys keep working. */
export class NameBoxView {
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
  readonly #form = element('form', { class: 'name-box' }, this.#input, this.#button);

  /** It is clipped here, because `maxlength` would count most emoji twice. */
  readonly typed$ = fromEvent(this.#input, 'input').pipe(map(() => clipName(this.#input.value)));
  readonly submitted$ = fromEvent(this.#form, 'submit').pipe(
    tap((event) => event.preventDefault()),
    map(() => this.#input.value),
  );

  /** Keeps the box under the board, until there is none. */
  bind(box$: Observable<NameBox | null>): Subscription {
    return bindAll(
      addToSlot('result-actions', this.#form, 'first'),
      box$.subscribe((box) => {
        if (!box) return this.#form.remove();
        if (this.#input.value !== box.typed) this.#input.value = box.typed;
        this.#button.classList.toggle('primary', box.button === 'Save');
        setText(this.#button, box.button);
      }),
    );
  }
}
