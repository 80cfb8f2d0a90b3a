import { fromEvent, startWith } from 'rxjs';
import { closeDialogs } from '../../view/dialogs/close.ts';
import type { Messages } from '../../view/dialogs/messages.ts';

/** Acts on a link. If it throws or rejects, the player gets the error's message. */
type Handler = (link: URLSearchParams) => unknown;

/** Reads the address's fragment, on load and on each change, for whoever knows one of its keys. */
export class Links {
  readonly #handlers = new Map<string, Handler>();
  readonly #messages: Messages;

  constructor(messages: Messages) {
    this.#messages = messages;
  }

  /** Of the keys in a link, the one that was registered first decides. */
  on(key: string, handler: Handler): void {
    this.#handlers.set(key, handler);
  }

  follow(): void {
    fromEvent(window, 'hashchange')
      .pipe(startWith(null))
      .subscribe(() => {
        this.#act().catch((error: Error) => this.#messages.warn(`Bad link. ${error.message}`));
      });
  }

  async #act(): Promise<void> {
    const link = new URLSearchParams(location.hash.slice(1));
    const [firstKey] = link.keys();
    if (firstKey === undefined) return;
    // Left in the address, the link would start its game anew at every reload.
    history.replaceState(null, '', location.pathname + location.search);
    closeDialogs();
    this.#messages.dismiss();

    const [, handler] = [...this.#handlers].find(([key]) => link.has(key)) ?? [];
    if (!handler) throw new Error(`"${firstKey.slice(0, 40)}" is not a setting of this game.`);
    await handler(link);
  }
}
