import type { TeardownLogic } from 'rxjs';
import type { RankingEntry, RankingPage } from '../../model/ranking/protocol.ts';
import { counted } from '../../model/shared/words.ts';
import { formatTime } from '../banner.ts';
import { element } from '../dom.ts';
import { addToSlot } from '../shared/slots.ts';
import { nameCell } from '../shared/table.ts';
import { rowsOf } from './entries.ts';
import './leaders.css';

const LEADERS = 3;

/** A day's ranking in short, beside the result: the first few, and the player's own entry. */
export function showLeaders(page: RankingPage): TeardownLogic {
  if (page.players === 0) return;
  const isOwn = ({ id }: RankingEntry): boolean => page.own.some((entry) => entry.id === id);
  const itemOf = (entry: RankingEntry): HTMLElement =>
    element(
      'li',
      { 'aria-current': isOwn(entry) && 'true' },
      `${entry.rank.toLocaleString('en')}. `,
      nameCell(entry.name),
      ' ',
      element('b', {}, formatTime(entry.timeMs)),
    );
  const shown = rowsOf(page).filter((entry) => entry.rank <= LEADERS || isOwn(entry));
  const count = element('li', { class: 'muted' }, counted(page.players, 'player'));
  const attributes = { class: 'leaders', 'aria-label': 'The day’s ranking' };
  return addToSlot('result-details', element('ul', attributes, ...shown.map(itemOf), count));
}
