import { element } from '../dom.ts';
import './link-button.css';

/** A link within the page that looks like a button. */
export function linkButton(label: string, href: string, isPrimary = false): HTMLElement {
  const classes = isPrimary ? 'button link-button primary' : 'button link-button';
  return element('a', { href, class: classes, autofocus: isPrimary }, label);
}
