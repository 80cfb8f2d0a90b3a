import { fromEvent, type Observable } from 'rxjs';

/** Strings become text, never markup. Null and false are left out. */
export type Child = Node | string | null | false;

/** An attribute that is true is set empty; one that is false or undefined is left out. */
export type Attributes = Record<string, string | number | boolean | undefined>;

/** Builds an element: `element('button', { class: 'primary' }, 'Start')`. */
export function element<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes: Attributes = {},
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  return fill(document.createElement(tag), attributes, children);
}

export function setIcon(button: HTMLElement, name: string): void {
  button.querySelector('use')?.setAttribute('href', `#icon-${name}`);
}

/** An element of index.html. */
export function byId<T extends HTMLElement = HTMLElement>(id: string): T {
  const found = document.getElementById(id);
  if (!found) throw new Error(`The page has no element "${id}".`);
  return found as T;
}

export function clicksOn(target: HTMLElement): Observable<MouseEvent> {
  return fromEvent<MouseEvent>(target, 'click');
}

export function fill<T extends Element>(target: T, attributes: Attributes, children: Child[]): T {
  for (const [name, value] of Object.entries(attributes)) {
    if (value === false || value === undefined) continue;
    target.setAttribute(name, value === true ? '' : String(value));
  }
  target.append(...children.filter((child) => child !== null && child !== false));
  return target;
}
