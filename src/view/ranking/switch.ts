import { filter, fromEvent, map, merge, type Observable, type Subscription } from 'rxjs';
import type { Game } from '../../model/game.ts';
import { RANKING_META_NAME } from '../../model/ranking/first-load.ts';
import type { Refusal } from '../../model/ranking/protocol.ts';
import { isRanked } from '../../model/shared/standing.ts';
import { byId } from '../dom.ts';
import type { Messages } from '../shared/messages.ts';
import { commandButton } from '../shared/slots.ts';

/** The server says so in the page. Asking instead would log an error on every static host. */
export function hasRanking(): boolean {
  return document.querySelector(`meta[name=${RANKING_META_NAME}]`) !== null;
}

export function isRankingAvailable(): boolean {
  return hasRanking() && navigator.onLine;
}

/** Whether the browser is online, each time that this changes. */
export function connectionChanges(): Observable<boolean> {
  return merge(fromEvent(window, 'online'), fromEvent(window, 'offline')).pipe(
    map(({ type }) => type === 'online'),
  );
}

export class RankedSwitch {
  readonly #input = byId<HTMLInputElement>('ranked');
  readonly isOn$ = fromEvent(this.#input, 'change').pipe(map(() => this.#input.checked));

  show(game: Game): void {
    this.#input.checked = isRanked(game);
    // Nothing may shift under the pointer during play.
    if (game.status !== 'playing') this.#input.parentElement!.hidden = !isRankingAvailable();
  }
}

export function needsSignIn(error: Error): boolean {
  return (error as Partial<Refusal>).code === 'sign-in-needed';
}

export function offerSignIn(text: string, messages: Messages): void {
  messages.say(`${text} `, commandButton('Sign in', 'sign-in', { class: 'primary' }));
}

/** Says why a game is not ranked. A new connection takes that back. */
export function explainOrdinaryGame(error: Error, messages: Messages): Subscription | void {
  if (needsSignIn(error))
    return offerSignIn('This game is not ranked. To be ranked, sign in.', messages);
  const retract = messages.warn(`${error.message} This is an ordinary game, not a ranked one.`);
  return connectionChanges().pipe(filter(Boolean)).subscribe(retract);
}
