import { defer, EMPTY, filter, map, Subscription, switchMap, type Observable } from 'rxjs';
import { reportErrors } from '../../model/shared/operators.ts';
import type { Messages } from '../../view/shared/messages.ts';
import { closeDialogs, fragmentsOfAddress } from '../../view/shared/page.ts';

/** Acts on a link. If it throws, or its stream fails, the player gets the error's message. */
type Handler = (link: URLSearchParams) => Observable<unknown> | void;

/** Reads the address's fragment, on load and on each change, for whoever knows one of its keys. */
export class Links {
  readonly #handlers = new Map<readonly string[], [Handler, stays: boolean]>();
  readonly #messages: Messages;

  constructor(messages: Messages) {
    this.#messages = messages;
  }

  /**
   * Of the keys in a link, the one that was registered first decides. A link is taken out of the
   * address, or it would start its game anew at every reload. One that `stays` is left to its page.
   */
  on(keys: readonly string[], handler: Handler, { stays = false } = {}): Subscription {
    this.#handlers.set(keys, [handler, stays]);
    return new Subscription(() => this.#handlers.delete(keys));
  }

  follow(): Subscription {
    const warn = (reason: string): void => {
      clearFragment();
      this.#messages.warn(`Bad link. ${reason}`);
    };
    return fragmentsOfAddress()
      .pipe(
        map((fragment) => new URLSearchParams(fragment)),
        filter((link) => link.size > 0),
        switchMap((link) => defer(() => this.#act(link) ?? EMPTY).pipe(reportErrors(warn))),
      )
      .subscribe();
  }

  #act(link: URLSearchParams): ReturnType<Handler> {
    closeDialogs();
    this.#messages.dismiss();
    for (const [keys, [handler, stays]] of this.#handlers) {
      if (!keys.some((key) => link.has(key))) continue;
      if (!stays) clearFragment();
      return handler(link);
    }
    const [firstKey = ''] = link.keys();
    throw new Error(`"${firstKey.slice(0, 40)}" is not a setting of this game.`);
  }
}

function clearFragment(): void {
  history.replaceState(null, '', location.pathname + location.search);
}
