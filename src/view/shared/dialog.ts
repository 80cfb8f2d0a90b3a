import { defer, filter, finalize, fromEvent, map, merge, take, tap, type Observable } from 'rxjs';
import { byId, clicksOn, element, type Child } from '../dom.ts';
import { reportDialogs } from './page.ts';
import { TitledBox } from './titled-box.ts';

/** A modal dialog. The class `wide` widens it. */
export class Dialog extends TitledBox<HTMLDialogElement> {
  readonly #footer = element('footer', { 'aria-live': 'polite' });

  constructor(title: string, ...content: Child[]) {
    super(element('dialog', { class: 'dialog' }), title, content);
    // A press on the backdrop has the dialog itself as its target.
    const backdrop$ = fromEvent(this.element, 'mousedown').pipe(
      filter(({ target }) => target === this.element),
    );
    this.bind(
      merge(backdrop$, fromEvent(this.element, 'close')).subscribe(() => this.close()),
      () => this.element.close(),
      () => this.element.remove(),
      reportDialogs,
    );
    this.element.append(this.#footer);
    document.body.append(this.element);
    this.element.showModal();
    reportDialogs();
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
    this.bind(() => pageRegion?.removeAttribute('aria-hidden'));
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
  return defer(() => {
    const no = element('button', { autofocus: true }, 'Cancel');
    const yes = element('button', { class: 'primary' }, action);
    const buttons = element('div', { class: 'row end' }, no, yes);
    const never = element('input', { type: 'checkbox' });
    const offer = stopAsking ? element('label', { class: 'row' }, never, 'Do not ask again') : null;
    const dialog = new Dialog(title, element('p', {}, text), offer, buttons);
    return merge(clicksOn(no), clicksOn(yes), dialog.closed$).pipe(
      take(1),
      // Before the answer, so that what follows can take the focus.
      tap(() => dialog.close()),
      filter((click) => click?.target === yes),
      map(() => (never.checked ? stopAsking?.() : undefined)),
      finalize(() => dialog.close()),
    );
  });
}
