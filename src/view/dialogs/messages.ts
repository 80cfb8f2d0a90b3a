import { byId, clicksOn, element } from '../dom.ts';

/** The page's two live regions, through which the player is told anything outside a dialog. */
export class Messages {
  readonly #note = byId('note');
  readonly #announcement = byId('announcement');
  readonly #alert = byId('alert');

  constructor() {
    clicksOn(byId('dismiss')).subscribe(() => this.dismiss());
  }

  /** Shown under the board and spoken, until the next move. With nothing to say, it is cleared. */
  say(...content: (Element | string)[]): void {
    this.#note.replaceChildren(...content.filter(Boolean).map(asElement));
  }

  /** Spoken, not shown. A new node each time, so that the same words are spoken again. */
  announce(text: string): void {
    this.#announcement.replaceChildren(asElement(text));
  }

  /** An error. It stays until it is dismissed or a new game starts. */
  warn(text: string): void {
    this.#alert.replaceChildren(asElement(text));
  }

  /** Takes back an error that has stopped being true, unless another has taken its place. */
  retract(text: string): void {
    if (this.#alert.textContent === text) this.dismiss();
  }

  dismiss(): void {
    this.#alert.replaceChildren();
  }

  clear(): void {
    for (const region of [this.#note, this.#announcement, this.#alert]) region.replaceChildren();
  }
}

/** Text goes in an element, because that is what notes.css looks for. */
function asElement(content: Element | string): Element {
  return typeof content === 'string' ? element('span', {}, content) : content;
}
