import type { Delivery } from '../../model/ranking/delivery.ts';
import type { Place, Receipt } from '../../model/ranking/protocol.ts';
import type { WinNews } from '../../model/ranking/wins.ts';
import { nameOf } from '../../model/shared/presets.ts';
import { formatTime } from '../banner.ts';
import type { Messages } from '../shared/messages.ts';
import { needsSignIn, offerSignIn } from './switch.ts';

/** Tells the player of a ranked win: the one on the board, or an earlier one. */
export function showWinNews(news: WinNews, isCurrent: boolean, messages: Messages): unknown {
  switch (news.kind) {
    case 'unnamed':
      return messages.say('Save your name to be ranked.');
    case 'left-unnamed':
      return messages.say('Your win had no name, so it is in your scores but not in the ranking.');
    case 'bad-name':
      return messages.say(`Not ranked yet. ${news.reason}`);
    case 'sending':
      return messages.say('Sending your win…');
    case 'erased':
      return messages.say();
    case 'refused':
      if (isCurrent) messages.say();
      return messages.warn(describeDelivery(news, isCurrent));
    default: {
      const text = describeDelivery(news, isCurrent);
      return news.kind === 'kept' && needsSignIn(news.refusal)
        ? offerSignIn(text, messages)
        : messages.say(text);
    }
  }
}

/** What became of a result. One from an earlier game has to say which game that was. */
function describeDelivery(delivery: Delivery, isCurrent: boolean): string {
  const win = isCurrent ? 'Your win' : `Your earlier ${nameOf(delivery.submission.record)} win`;
  switch (delivery.kind) {
    case 'ranked':
      return (isCurrent ? '' : `${win} has arrived. `) + describePlaces(delivery.receipt);
    case 'kept':
      return `${delivery.refusal.message} ${win} is kept, and will be sent later.`;
    case 'refused':
      return `${win} was not ranked. ${delivery.refusal.message}`;
  }
}

function describePlaces({ timeMs, all, week }: Receipt): string {
  const rankIn = ({ rank, players }: Place): string =>
    `${rank.toLocaleString('en')} of ${players.toLocaleString('en')}`;
  const best = all.bestMs < timeMs ? ` with your best, ${formatTime(all.bestMs)}` : '';
  return `Rank ${rankIn(all)}${best}${week ? `; this week ${rankIn(week)}` : ''}.`;
}
