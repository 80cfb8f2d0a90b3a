// Small pieces that many views build in the same way.
import { element, type Attributes, type Child } from '../dom.ts';

/** A paragraph in place of a list or a table that has nothing to show. */
export function emptyNote(text: string): HTMLElement {
  return element('p', { class: 'empty' }, text);
}

export function row(...content: Child[]): HTMLElement {
  return element('div', { class: 'row' }, ...content);
}

/** Content under a heading. */
export function section(title: string, ...content: Child[]): HTMLElement {
  return element('section', { class: 'stack' }, element('h3', {}, title), ...content);
}

export function switchInput(attributes: Attributes = {}): HTMLInputElement {
  return element('input', { type: 'checkbox', role: 'switch', ...attributes });
}

/** Writing the same text again would cost a layout, and make a screen reader lose its place. */
export function setText(target: HTMLElement, text: string): void {
  if (target.textContent !== text) target.textContent = text;
}
