// The little that the first load needs to know of the ranking.
import { ANNOUNCEMENT } from '../../model/ranking/announcement.ts';
import { Pocket } from '../storage/pocket.ts';

/** The server says so in the page. Asking instead would log an error on every static host. */
export const hasRanking = document.querySelector(`meta[name=${ANNOUNCEMENT}]`) !== null;

export function isReachable(): boolean {
  return hasRanking && navigator.onLine;
}

/** Results that have yet to arrive, by ticket. A pocket has them safe before a reload can come. */
export const unsentPocket = new Pocket('marblesweeper/unsent');
