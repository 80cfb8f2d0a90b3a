import { combineLatest, fromEvent, startWith, type Observable, type Subscription } from 'rxjs';
import { RANKING_META_NAME } from '../../model/ranking/first-load.ts';
import { byId } from '../dom.ts';

/** The server says so in the page. Asking instead would log an error on every static host. */
export function hasRanking(): boolean {
  return document.querySelector(`meta[name=${RANKING_META_NAME}]`) !== null;
}

export function switchPresses(): Observable<unknown> {
  return fromEvent(byId('ranked'), 'change');
}

/** A press is only a request, so the switch goes back until `isOn$` says otherwise. */
export function bindRankedSwitch(isOn$: Observable<boolean>): Subscription {
  const input = byId<HTMLInputElement>('ranked');
  input.parentElement!.hidden = !hasRanking();
  return combineLatest([isOn$, switchPresses().pipe(startWith(null))]).subscribe(
    ([isOn]) => (input.checked = isOn),
  );
}
