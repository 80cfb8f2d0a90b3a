import { Subject, type Observable } from 'rxjs';
import { byId, element } from '../dom.ts';

type Content = Element | string;

/** Takes a message back. It does nothing once another has taken its place. */
export type Retract = () => void;

/** The page's two live regions, through which the player is told anything outside a dialog. */
export class Messages {
  readonly #note = byId('note');
  readonly #announcement = byId('announcement');
  readonly #alert = byId('alert');
  readonly #announced = new Subject<string>();
  readonly announced$: Observable<string> = this.#announced.asObservable();

  /** Shown under the board and spoken, until the next move. With nothing to say, it is cleared. */
  say(...content: Content[]): Retract {
    return show(this.#note, content);
  }

  /** Spoken, not shown. A new node each time, so that the same words are spoken again. */
  announce(text: string): void {
    this.#announced.next(text);
    // Bare text, because a new element has the browser check each `:has()` around it again.
    this.#announcement.replaceChildren(text);
  }

  /** An error. It stays until it is dismissed or a new game starts. */
  warn(...content: Content[]): Retract {
    return show(this.#alert, content);
  }

  /** Takes the error away, or only one that says this. */
  dismiss(text = ''): void {
    if (this.#alert.textContent.includes(text)) show(this.#alert, []);
  }

  clear(): void {
    for (const region of [this.#note, this.#announcement, this.#alert]) show(region, []);
  }
}

function show(region: HTMLElement, content: readonly Content[]): Retract {
  // Text goes in an element, because that is what notes.css looks for.
  const parts = content
    .filter(Boolean)
    .map((part) => (typeof part === 'string' ? element('span', {}, part) : part));
  region.replaceChildren(...parts);
  return () => parts.forEach((part) => part.remove());
}
