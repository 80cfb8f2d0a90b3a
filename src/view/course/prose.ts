import { element, type Child } from '../dom.ts';

/** Text in which code stands between backticks. */
export function withCode(text: string): Child[] {
  return text.split('`').map((part, index) => (index % 2 === 1 ? element('code', {}, part) : part));
}

export function paragraph(text: string): HTMLElement {
  return element('p', {}, ...withCode(text));
}

export function disclosure(summary: string, ...content: Child[]): HTMLDetailsElement {
  return element('details', {}, element('summary', {}, summary), ...content);
}
