import { element, svgElement } from '../dom.ts';

/** An icon that the first load can do without, from a path in a box of 24 × 24. */
export function drawnIcon(path: string): SVGElement {
  const attributes = { class: 'icon', viewBox: '0 0 24 24', 'aria-hidden': 'true' };
  return svgElement('svg', attributes, svgElement('path', { d: path }));
}

export function iconButton(label: string, icon: SVGElement, title = label): HTMLButtonElement {
  return element('button', { 'aria-label': label, title }, icon);
}
