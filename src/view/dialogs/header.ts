import { clicksOn, element, icon } from '../dom.ts';
import './dialogs.css';

/** The top of a dialog or a panel: its title, and the button that closes it. */
export function headerOf(title: string, close: () => void): HTMLElement {
  const attributes = { class: 'quiet', 'aria-label': 'Close', title: 'Close' };
  const button = element('button', attributes, icon('close'));
  clicksOn(button).subscribe(close);
  return element('header', {}, element('h2', { tabindex: -1 }, title), button);
}
