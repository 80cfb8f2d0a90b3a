import { playgroundFor } from '../../../model/marbles/playground-name.ts';
import { element } from '../../dom.ts';

/** A button, since a link to a fragment that is scrolled out of sight passes for a skip link. */
export function playgroundButton(...source: Parameters<typeof playgroundFor>): HTMLElement {
  const button = element('button', {}, 'Open in playground');
  button.onclick = () => (location.hash = `playground=${playgroundFor(...source)}`);
  return button;
}
