import { clicksOn, element } from '../dom.ts';
import { icon, iconButton } from '../widgets/icons.ts';
import './dialogs.css';

/** The top of a dialog or a panel: its title, and the button that closes it. */
export function headerOf(title: string, close: () => void): HTMLElement {
  const button = iconButton('Close', icon('close'));
  button.classList.add('quiet');
  clicksOn(button).subscribe(close);
  return element('header', {}, element('h2', { tabindex: -1 }, title), button);
}
