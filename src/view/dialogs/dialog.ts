import { filter, fromEvent, take, type Observable } from 'rxjs';
import { byId, clicksOn, element, type Child } from '../dom.ts';
import { headerOf } from './header.ts';

export interface Dialog {
  readonly element: HTMLDialogElement;
  readonly body: HTMLElement;
  /** Emits once, however the dialog closes. */
  readonly closed$: Observable<unknown>;
  close(): void;
  /** A modal dialog silences the page's own messages, so it has these two. */
  say(text: string): void;
  warn(text: string): void;
}

/** Opens a modal dialog, which leaves the page when it closes. The class `wide` widens it. */
export function openDialog(title: string, ...content: Child[]): Dialog {
  const body = element('div', { class: 'body' }, ...content);
  const footer = element('footer', { 'aria-live': 'polite' });
  const close = (): void => dialog.close();
  const attributes = { class: 'dialog', 'aria-label': title };
  const dialog = element('dialog', attributes, headerOf(title, close), body, footer);

  const closed$ = fromEvent(dialog, 'close').pipe(take(1));
  closed$.subscribe(() => dialog.remove());
  // A press on the backdrop has the dialog itself as its target.
  fromEvent(dialog, 'mousedown')
    .pipe(filter(({ target }) => target === dialog))
    .subscribe(close);

  document.body.append(dialog);
  dialog.showModal();
  const tell = (role: string) => (text: string) => {
    if (!dialog.open || !text) return footer.replaceChildren();
    footer.replaceChildren(element('p', { role }, text));
    // The page has one region of each role, and for now it is this one.
    const pageRegion = byId('notes').querySelector(`[role=${role}]`);
    pageRegion?.setAttribute('aria-hidden', 'true');
    closed$.subscribe(() => pageRegion?.removeAttribute('aria-hidden'));
  };
  return { element: dialog, body, closed$, close, say: tell('status'), warn: tell('alert') };
}

/** Asks before something that cannot be taken back. `action` is the label of the button for yes. */
export function confirmDialog(title: string, text: string, action: string): Promise<boolean> {
  const no = element('button', { autofocus: true }, 'Cancel');
  const yes = element('button', { class: 'primary' }, action);
  const buttons = element('div', { class: 'row end' }, no, yes);
  const dialog = openDialog(title, element('p', {}, text), buttons);

  clicksOn(no).subscribe(() => dialog.close());
  clicksOn(yes).subscribe(() => dialog.element.close('yes'));
  return new Promise((resolve) => {
    dialog.closed$.subscribe(() => resolve(dialog.element.returnValue === 'yes'));
  });
}
