import {
  defer,
  EMPTY,
  filter,
  map,
  Subject,
  switchMap,
  tap,
  type Observable,
  type Observer,
  type Subscription,
} from 'rxjs';
import { bindAll } from '../../model/binding.ts';
import { reportErrors } from '../../model/shared/operators.ts';
import type { Messages } from '../../view/shared/messages.ts';
import { closeDialogs, fragmentsOfAddress } from '../../view/shared/page.ts';

/** Acts on a link. If it throws, or its stream fails, the player gets the error's message. */
type Handler = (link: URLSearchParams) => Observable<unknown> | void;

/** Reads the address's fragment, on load and on each change, for whoever knows one of its keys. */
export class Links {
  readonly #listeners = new Map<string, Observer<URLSearchParams>>();
  readonly #messages: Messages;
  readonly #movedOn: Observer<void>;

  constructor(messages: Messages, movedOn: Observer<void>) {
    this.#messages = messages;
    this.#movedOn = movedOn;
  }

  /**
   * The handler's stream runs until its next link. A link is taken out of the address, or it would
   * start its game anew at every reload. One that `stays` is left to its page.
   */
  on(keys: readonly string[], handler: Handler, { stays = false } = {}): Subscription {
    const links = new Subject<URLSearchParams>();
    for (const key of keys) this.#listeners.set(key, links);
    return bindAll(
      links
        .pipe(
          tap(() => stays || clearFragment()),
          switchMap((link) => defer(() => handler(link) ?? EMPTY).pipe(reportErrors(this.#refuse))),
        )
        .subscribe(),
      () => keys.forEach((key) => this.#listeners.delete(key)),
    );
  }

  /** Hands each link to the listener of its first key that has one. */
  follow(): Subscription {
    return fragmentsOfAddress()
      .pipe(
        map((fragment) => new URLSearchParams(fragment)),
        filter((link) => link.size > 0),
      )
      .subscribe((link) => {
        this.#movedOn.next();
        closeDialogs();
        this.#messages.dismiss();
        const keys = [...link.keys()];
        const listener = keys.map((key) => this.#listeners.get(key)).find(Boolean);
        if (listener) listener.next(link);
        else this.#refuse(`"${keys[0]?.slice(0, 40)}" is not a setting that opens anything.`);
      });
  }

  readonly #refuse = (reason: string): void => {
    clearFragment();
    this.#messages.warn(`Bad link. ${reason}`);
  };
}

function clearFragment(): void {
  history.replaceState(null, '', location.pathname + location.search);
}
