import { fromEvent, map, merge, startWith, type Observable, type Subscription } from 'rxjs';
import { bindAll } from '../../model/binding.ts';
import { clicksOn, element } from '../dom.ts';
import { dialogCovers } from '../shared/page.ts';
import { addToSlot } from '../shared/slots.ts';
import './training.css';

type Button = 'next' | 'ladder' | 'leave';

export interface Card {
  readonly title: string;
  readonly text: string;
  /** A button with no label is hidden. */
  readonly labels: Partial<Record<Button, string>>;
  readonly primary?: Button;
  readonly focus?: Button;
  readonly isPraise?: boolean;
  /** For screen readers, where no message on the board says it. */
  readonly announcement?: string;
}

/** The line under the board that says what is asked, with the ways on and out. */
export class TrainingCard {
  readonly #buttons = {
    next: element('button'),
    ladder: element('button', { 'aria-haspopup': 'dialog' }),
    leave: element('button'),
  };

  readonly next$ = clicksOn(this.#buttons.next);
  readonly ladder$ = clicksOn(this.#buttons.ladder);
  readonly leave$ = clicksOn(this.#buttons.leave);

  bind(card$: Observable<Card>, announce: (text: string) => void): Subscription {
    const words = element('p');
    const actions = element('div', { class: 'actions' }, ...Object.values(this.#buttons));
    const attributes = { class: 'card training', 'aria-label': 'Training' };
    const root = element('section', attributes, words, actions);
    return bindAll(
      // First, so that its buttons stay put while the messages under it come and go.
      addToSlot('notes', root, 'first'),
      card$.subscribe(({ title, text, labels, primary, focus, isPraise, announcement }) => {
        words.replaceChildren(element('b', {}, title), ' ', element('span', {}, text));
        root.toggleAttribute('data-praise', isPraise === true);
        for (const [name, button] of Object.entries(this.#buttons)) {
          button.textContent = labels[name as Button] ?? '';
          button.hidden = !(name in labels);
          button.classList.toggle('primary', name === primary);
        }
        if (focus) this.#buttons[focus].focus();
        if (announcement) announce(announcement);
      }),
    );
  }
}

/** Whether the tab shows, with no dialog over it: now, and at each change. */
export function isPageInSight(): Observable<boolean> {
  return merge(dialogCovers(), fromEvent(document, 'visibilitychange')).pipe(
    startWith(null),
    map(() => document.visibilityState !== 'hidden' && !document.querySelector('dialog[open]')),
  );
}
