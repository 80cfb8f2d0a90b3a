import { playgroundFor } from '../../../model/marbles/playground-link.ts';
import { linkButton } from '../link-button.ts';

export function playgroundLink(...source: Parameters<typeof playgroundFor>): HTMLElement {
  return linkButton('Open in playground', `#playground=${playgroundFor(...source)}`);
}
