import { nameOf } from '../../model/boards/presets.ts';
import type { Delivery } from '../../model/ranking/delivery.ts';
import type { Place, Receipt } from '../../model/ranking/protocol.ts';
import { formatTime } from '../banner.ts';
import { element } from '../dom.ts';

export function signInButton(): HTMLElement {
  return element('button', { class: 'primary' }, 'Sign in');
}

/** What became of a result. One from an earlier game has to say which game that was. */
export function describeDelivery(delivery: Delivery, isCurrent: boolean): string {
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
  const placeOf = ({ rank, players }: Place): string =>
    `${rank.toLocaleString('en')} of ${players.toLocaleString('en')}`;
  const best = all.bestMs < timeMs ? ` with your best, ${formatTime(all.bestMs)}` : '';
  return `Rank ${placeOf(all)}${best}${week ? `; this week ${placeOf(week)}` : ''}.`;
}
