import { filter, fromEvent, merge, Observable, type Subscription, type TeardownLogic } from 'rxjs';
import { bindAll } from '../../model/binding.ts';
import { byId, clicksOn, element, type Child } from '../dom.ts';
import { icon, iconButton } from './icons.ts';
import { reportDialogs } from './page.ts';
import './dialogs.css';

/** A modal dialog. The class `wide` widens it. */
export class Dialog {
  readonly element: HTMLDialogElement;
  readonly body: HTMLElement;
  /** Ends however the dialog closes, and closes it when it ends. */
  readonly subscription: Subscription;
  readonly #footer = element('footer', { 'aria-live': 'polite' });

  constructor(title: string, ...content: Child[]) {
    const header = headerOf(title);
    const attributes = { class: 'dialog', 'aria-label': title };
    this.body = element('div', { class: 'body' }, ...content);
    this.element = element('dialog', attributes, header.element, this.body, this.#footer);
    // A press on the backdrop has the dialog itself as its target.
    const backdrop$ = fromEvent(this.element, 'mousedown').pipe(
      filter(({ target }) => target === this.element),
    );
    this.subscription = bindAll(
      merge(header.close$, backdrop$, fromEvent(this.element, 'close')).subscribe(() =>
        this.close(),
      ),
      () => this.element.close(),
      () => this.element.remove(),
      reportDialogs,
    );
    document.body.append(this.element);
    this.element.showModal();
    reportDialogs();
  }

  /** Keeps these bindings until the dialog closes. */
  bind(...bindings: TeardownLogic[]): Subscription {
    this.subscription.add(bindAll(...bindings));
    return this.subscription;
  }

  close(): void {
    this.subscription.unsubscribe();
  }

  // A modal dialog silences the page's own messages, so it has these two.
  readonly say = (text: string, more: Child = null): void => this.#tell('status', text, more);
  readonly warn = (text: string): void => this.#tell('alert', text);

  #tell(role: string, text: string, more: Child = null): void {
    if (!this.element.open || !text) return this.#footer.replaceChildren();
    this.#footer.replaceChildren(element('p', { role }, text, more));
    // The page has one region of each role, and for now it is this one.
    const pageRegion = byId('notes').querySelector(`[role=${role}]`);
    pageRegion?.setAttribute('aria-hidden', 'true');
    this.subscription.add(() => pageRegion?.removeAttribute('aria-hidden'));
  }
}

export interface Confirmation {
  readonly title: string;
  readonly text: string;
  /** The label of the button for yes. */
  readonly action: string;
  /** Adds "Do not ask again", and is called if that is ticked with a yes. */
  readonly stopAsking?: () => void;
}

/** Asks before something that cannot be taken back. It emits for yes, and only completes for no. */
export function askFirst({ title, text, action, stopAsking }: Confirmation): Observable<void> {
  return new Observable((subscriber) => {
    const no = element('button', { autofocus: true }, 'Cancel');
    const yes = element('button', { class: 'primary' }, action);
    const buttons = element('div', { class: 'row end' }, no, yes);
    const never = element('input', { type: 'checkbox' });
    const offer = stopAsking ? element('label', { class: 'row' }, never, 'Do not ask again') : null;
    const dialog = new Dialog(title, element('p', {}, text), offer, buttons);
    let isAgreed = false;
    return dialog.bind(
      merge(clicksOn(no), clicksOn(yes)).subscribe(({ target }) => {
        isAgreed = target === yes;
        if (isAgreed && never.checked) stopAsking?.();
        dialog.close();
      }),
      // Answered after the dialog has gone, so that what follows can take the focus.
      () => isAgreed && subscriber.next(),
      () => subscriber.complete(),
    );
  });
}

/** The top of a dialog or a panel: its title, and the button that closes it. */
export function headerOf(title: string): { element: HTMLElement; close$: Observable<unknown> } {
  const button = iconButton('Close', icon('close'));
  button.classList.add('quiet');
  const heading = element('h2', { tabindex: -1 }, title);
  return { element: element('header', {}, heading, button), close$: clicksOn(button) };
}
