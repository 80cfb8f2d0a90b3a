/** Marks on the board that outlive no inspector. Cells are reused, so each mark is taken off again. */
export class Highlights {
  readonly #marked = new Map<string, HTMLElement | undefined>();

  /** Moves an attribute to this element, or with none takes it off the page. */
  put(
    attribute: 'data-chosen' | 'data-stepped' | 'data-rewound',
    target: HTMLElement | undefined,
  ): void {
    if (this.#marked.get(attribute) === target) return;
    this.#marked.get(attribute)?.removeAttribute(attribute);
    target?.setAttribute(attribute, '');
    this.#marked.set(attribute, target);
  }

  clear(): void {
    for (const [attribute, target] of this.#marked) target?.removeAttribute(attribute);
    this.#marked.clear();
  }
}
