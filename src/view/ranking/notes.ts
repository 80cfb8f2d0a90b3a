import type { TeardownLogic } from 'rxjs';
import type { Place, Receipt, Refusal, Submission } from '../../model/ranking/protocol.ts';
import { dateOnTicket } from '../../model/ranking/rankings.ts';
import type { WinNews } from '../../model/ranking/wins.ts';
import { categoryOf } from '../../model/records/category.ts';
import { nameOf } from '../../model/shared/presets.ts';
import { formatTime } from '../banner.ts';
import type { Messages, Retract } from '../shared/messages.ts';
import { commandButton } from '../shared/slots.ts';

/** Says why a ranked game that has yet to start may turn out an ordinary one. */
export function showTicketProblem(refusal: Refusal, messages: Messages): Retract {
  return refusal.code === 'sign-in-needed'
    ? offerSignIn('To be ranked, sign in.', messages)
    : messages.warn(`${refusal.message} For now, a game that you start is an ordinary one.`);
}

function offerSignIn(text: string, messages: Messages): Retract {
  return messages.say(`${text} `, commandButton('Sign in', 'sign-in', { class: 'primary' }));
}

/** Such as "Expert win", "no-guess Expert win" or "daily win of 2026-12-25". */
export function describeWin({ ticket, record }: Submission): string {
  const date = dateOnTicket(ticket);
  if (date) return `daily win of ${date}`;
  return `${categoryOf(record).noGuess ? 'no-guess ' : ''}${nameOf(record)} win`;
}

/** Tells the player of a ranked win, the one on the board or an earlier one, until later news. */
export function showWinNews(
  news: WinNews,
  isCurrent: boolean,
  isDaily: boolean,
  messages: Messages,
): TeardownLogic {
  const win =
    isCurrent || !('submission' in news)
      ? 'Your win'
      : `Your earlier ${describeWin(news.submission)}`;
  switch (news.kind) {
    case 'waiting':
      if (isDaily) return messages.say('Save your name to publish this time.');
      return messages.say(
        news.name
          ? `When you leave this win, it will be sent to the ranking as “${news.name}”.`
          : 'Save your name to be ranked.',
      );
    case 'bad-name':
      return messages.say(`Not ranked yet. ${news.reason}`);
    case 'sending':
      return messages.say('Sending your win…');
    case 'ranked':
      return messages.say((isCurrent ? '' : `${win} has arrived. `) + describePlaces(news.receipt));
    case 'kept': {
      const text = `${news.refusal.message} ${win} is kept, and will be sent later.`;
      return news.refusal.code === 'sign-in-needed'
        ? offerSignIn(text, messages)
        : messages.say(text);
    }
    case 'refused':
      return void messages.warn(`${win} was not ranked. ${news.refusal.message}`);
    case 'withdrawn':
      if (isCurrent) return messages.say(`${win} was erased, or dealt with in another tab.`);
  }
}

function describePlaces({ timeMs, all, week }: Receipt): string {
  const rankIn = ({ rank, players }: Place): string =>
    `${rank.toLocaleString('en')} of ${players.toLocaleString('en')}`;
  const best = all.bestMs < timeMs ? ` with your best, ${formatTime(all.bestMs)}` : '';
  return `Rank ${rankIn(all)}${best}${week ? `; this week ${rankIn(week)}` : ''}.`;
}
