import { element } from '../dom.ts';
import './link-button.css';

/** A link within the page that looks like a button. */
export function linkButton(label: string, href: string, isPrimary = false): HTMLElement {
  return element(
    'a',
    { href, class: 'link-button', 'data-primary': isPrimary, autofocus: isPrimary },
    label,
  );
}
