import { Observable, Subscription, type TeardownLogic } from 'rxjs';
import { bindAll } from '../../model/binding.ts';
import { clicksOn, element, type Child } from '../dom.ts';
import { icon, iconButton } from './icons.ts';
import './dialogs.css';

/** What a dialog and a panel share: a title, a Close button, a body, and bindings that end with it. */
export class TitledBox<Box extends HTMLElement> {
  readonly element: Box;
  readonly heading: HTMLElement;
  readonly body: HTMLElement;
  readonly #bindings = new Subscription();

  /** Emits once, when it has left the page. */
  readonly closed$ = new Observable<void>((subscriber) => {
    this.#bindings.add(() => {
      subscriber.next();
      subscriber.complete();
    });
  });

  constructor(box: Box, title: string, content: readonly Child[]) {
    const close = iconButton('Close', icon('close'));
    close.classList.add('quiet');
    this.element = box;
    this.heading = element('h2', { tabindex: -1 }, title);
    this.body = element('div', { class: 'body' }, ...content);
    box.setAttribute('aria-label', title);
    box.append(element('header', {}, this.heading, close), this.body);
    this.bind(clicksOn(close).subscribe(() => this.close()));
  }

  /** Keeps these bindings until it closes. Ending the subscription closes it. */
  bind(...bindings: TeardownLogic[]): Subscription {
    this.#bindings.add(bindAll(...bindings));
    return this.#bindings;
  }

  close(): void {
    this.#bindings.unsubscribe();
  }
}
