import { asapScheduler, distinct, filter, observeOn, pairwise, type Observable } from 'rxjs';
import { reasonOf } from '../../model/archive/format.ts';
import type { Game } from '../../model/game.ts';
import { publicNameOf } from '../../model/ranking/name.ts';
import type { Ticket } from '../../model/ranking/protocol.ts';
import { describeDelivery } from '../../view/ranking/notes.ts';
import type { App } from '../app/app.ts';
import { erased$ } from '../scores/erasures.ts';
import { nameSaved$ } from '../scores/names.ts';
import { Outbox } from './outbox.ts';
import { needsSignIn, offerSignIn } from './sign-in.ts';

/** Sends in each ranked win once it is given a name, and tells the player what became of it. */
export function sendWins(
  { session, messages }: App,
  ticketOf: (game: Game) => Ticket | undefined,
  signedIn$: Observable<unknown>,
): void {
  const outbox = new Outbox(signedIn$);
  const sentAs = new WeakMap<Game, string>();
  /** The last word on each win. A replay takes it off the page, and it comes back with the game. */
  const standings = new WeakMap<Game, string>();
  const tell = (text: string): void => {
    standings.set(session.game, text);
    messages.say(text);
  };
  session.scene$.subscribe((scene) => {
    const text = scene === session.game && standings.get(session.game);
    if (text) messages.say(text);
  });
  erased$.pipe(filter((game) => standings.delete(game))).subscribe(() => messages.say());

  // A moment later, because leaving a win sends it under whatever name its box holds.
  session.game$.pipe(pairwise(), observeOn(asapScheduler)).subscribe(([left]) => {
    if (standings.has(left) && !sentAs.has(left)) {
      messages.say('Your win had no name, so it is in your scores but not in the ranking.');
    }
  });

  session.turn$
    .pipe(filter(({ effect, status }) => effect.kind === 'open' && status === 'won'))
    .subscribe(() => {
      if (ticketOf(session.game)) tell('Save your name to be ranked.');
    });

  nameSaved$.subscribe(({ game, name: typed }) => {
    const ticket = ticketOf(game);
    if (!ticket) return;
    try {
      const name = publicNameOf(typed);
      if (sentAs.get(game) === name) return;
      sentAs.set(game, name);
      standings.delete(game);
      messages.say('Sending your win…');
      outbox.post({ ticket: ticket.id, name, record: game.record });
    } catch (error) {
      if (!sentAs.has(game)) messages.say(`Not ranked yet. ${reasonOf(error)}`);
    }
  });

  outbox.delivery$
    // A result that keeps failing says so once.
    .pipe(distinct((delivery) => (delivery.kind === 'kept' ? delivery.submission : Symbol())))
    .subscribe((delivery) => {
      const isCurrent = ticketOf(session.game)?.id === delivery.submission.ticket;
      const text = describeDelivery(delivery, isCurrent);
      if (delivery.kind === 'refused') {
        if (isCurrent) tell('');
        messages.warn(text);
      } else if (delivery.kind === 'kept' && needsSignIn(delivery.refusal)) {
        offerSignIn(messages, text);
      } else if (isCurrent) {
        tell(text);
      } else {
        messages.say(text);
      }
    });
}
