import { element } from '../dom.ts';
import { svgElement } from './svg.ts';

const ICON = { class: 'icon', viewBox: '0 0 24 24', 'aria-hidden': 'true' };

/** One of the icons that index.html defines. */
export function icon(name: string): SVGElement {
  return svgElement('svg', ICON, svgElement('use', { href: `#icon-${name}` }));
}

/** An icon that the first load can do without. */
export function drawnIcon(path: string): SVGElement {
  return svgElement('svg', ICON, svgElement('path', { d: path }));
}

export function iconButton(label: string, picture: SVGElement, title = label): HTMLButtonElement {
  return element('button', { 'aria-label': label, title }, picture);
}
