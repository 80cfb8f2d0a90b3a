import { distinct, filter, type Observable } from 'rxjs';
import { reasonOf } from '../../model/archive/format.ts';
import type { Game } from '../../model/game.ts';
import { publicNameOf } from '../../model/ranking/name.ts';
import type { Ticket } from '../../model/ranking/protocol.ts';
import { describeDelivery } from '../../view/ranking/notes.ts';
import type { App } from '../app/app.ts';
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

  session.turn$
    .pipe(filter(({ effect, status }) => effect.kind === 'open' && status === 'won'))
    .subscribe(() => {
      if (ticketOf(session.game)) messages.say('Save your name to be ranked.');
    });

  nameSaved$.subscribe(({ game, name: typed }) => {
    const ticket = ticketOf(game);
    if (!ticket) return;
    try {
      const name = publicNameOf(typed);
      if (sentAs.get(game) === name) return;
      sentAs.set(game, name);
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
        if (isCurrent) messages.say();
        messages.warn(text);
      } else if (delivery.kind === 'kept' && needsSignIn(delivery.refusal)) {
        offerSignIn(messages, text);
      } else {
        messages.say(text);
      }
    });
}
