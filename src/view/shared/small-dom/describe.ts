// Runs in the sandbox: the far side of the mirror.
import {
  MOST_ELEMENTS,
  MOST_LETTERS,
  type Described,
  type MirrorEvent,
} from '../../../model/marbles/mirror.ts';

export function describe(root: Element): Described[] {
  const all = elementsIn(root);
  if (all.length > MOST_ELEMENTS)
    throw new RangeError(
      `The code made ${all.length} elements, and at most ${MOST_ELEMENTS} can be shown.`,
    );
  return all.map((element) => {
    const read = (name: string): string | null =>
      element.getAttribute(name)?.slice(0, MOST_LETTERS) ?? null;
    return {
      // The game's own cells are not buttons, but take the same clicks.
      tag: read('role') === 'gridcell' ? 'button' : element.localName.slice(0, MOST_LETTERS),
      parent: all.indexOf(element.parentElement!),
      text: textFrom(element.firstChild),
      tail: textFrom(element.nextSibling),
      state: read('data-state'),
      status: read('data-status'),
      style: read('style') ?? '',
      isHidden: element.hasAttribute('hidden'),
      isDisabled: element.hasAttribute('disabled'),
    };
  });
}

export function dispatch(root: Element, { type, target }: MirrorEvent): void {
  const element = elementsIn(root)[target];
  const init = { bubbles: true, cancelable: true, button: type === 'click' ? 0 : 2 };
  if (!element?.closest('[disabled]')) element?.dispatchEvent(new MouseEvent(type, init));
}

function elementsIn(root: Element): Element[] {
  return [root, ...Array.from(root.querySelectorAll('*'))];
}

/** The text from this node up to the next element. */
function textFrom(first: Node | null): string {
  let text = '';
  for (let node = first; node && !(node instanceof Element); node = node.nextSibling)
    if (node instanceof Text) text += node.data;
  return text.slice(0, MOST_LETTERS);
}
