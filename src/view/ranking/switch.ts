import type { Observable, Subscription } from 'rxjs';
import { RANKING_META_NAME } from '../../model/ranking/first-load.ts';
import { byId } from '../dom.ts';
import { bindSwitch } from '../shared/switch.ts';

/** The server says so in the page. Asking instead would log an error on every static host. */
export function hasRanking(): boolean {
  return document.querySelector(`meta[name=${RANKING_META_NAME}]`) !== null;
}

export function bindRankedSwitch(isOn$: Observable<boolean>): Subscription {
  byId('ranked').parentElement!.hidden = !hasRanking();
  return bindSwitch('ranked', isOn$);
}
