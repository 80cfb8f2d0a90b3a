import { AsyncSubject, filter, fromEvent, type Observable } from 'rxjs';
import { byId, element, type Child } from '../dom.ts';
import { headerOf } from './header.ts';
import './panels.css';

export interface Panel {
  readonly element: HTMLElement;
  readonly body: HTMLElement;
  /** Emits once, however the panel closes. */
  readonly closed$: Observable<void>;
  close(): void;
}

/** Opens a region beside the board, or under it on a phone. Play goes on while it is open. */
export function openPanel(title: string, ...content: Child[]): Panel {
  const opener = document.activeElement;
  const closed = new AsyncSubject<void>();
  const close = (): void => {
    if (panel.contains(document.activeElement) && opener instanceof HTMLElement) opener.focus();
    panel.remove();
    closed.next();
    closed.complete();
  };

  const body = element('div', { class: 'body' }, ...content);
  const attributes = { class: 'panel', role: 'region', 'aria-label': title };
  const panel = element('section', attributes, headerOf(title, close), body);
  fromEvent<KeyboardEvent>(panel, 'keydown')
    .pipe(filter(({ key, defaultPrevented }) => key === 'Escape' && !defaultPrevented))
    .subscribe(close);

  byId('panels').append(panel);
  panel.querySelector('h2')?.focus();
  return { element: panel, body, closed$: closed.asObservable(), close };
}
