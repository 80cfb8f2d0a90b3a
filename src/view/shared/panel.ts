import { filter, fromEvent, merge, type Subscription, type TeardownLogic } from 'rxjs';
import { bindAll } from '../../model/binding.ts';
import { element, type Child } from '../dom.ts';
import { headerOf } from './dialog.ts';
import { addToSlot } from './slots.ts';
import './panels.css';

/** A region beside the board, or under it on a phone. Play goes on while it is open. */
export class Panel {
  readonly element: HTMLElement;
  /** Ends however the panel closes, and closes it when it ends. */
  readonly subscription: Subscription;

  constructor(title: string, ...content: Child[]) {
    const opener = document.activeElement;
    const header = headerOf(title);
    const attributes = { class: 'panel', role: 'region', 'aria-label': title };
    const body = element('div', { class: 'body' }, ...content);
    this.element = element('section', attributes, header.element, body);
    const escape$ = fromEvent<KeyboardEvent>(this.element, 'keydown').pipe(
      filter(({ key, defaultPrevented }) => key === 'Escape' && !defaultPrevented),
    );
    const returnFocus = (): void => {
      const hasFocus = this.element.contains(document.activeElement);
      if (hasFocus && opener instanceof HTMLElement) opener.focus();
    };
    this.subscription = bindAll(
      merge(header.close$, escape$).subscribe(() => this.close()),
      returnFocus,
      addToSlot('panels', this.element),
    );
    this.element.querySelector('h2')?.focus();
  }

  /** Keeps these bindings until the panel closes. */
  bind(...bindings: TeardownLogic[]): Subscription {
    this.subscription.add(bindAll(...bindings));
    return this.subscription;
  }

  close(): void {
    this.subscription.unsubscribe();
  }
}
