import { fromEvent, map, type Observable } from 'rxjs';
import { RANKING_META_NAME } from '../../model/ranking/first-load.ts';
import { byId } from '../dom.ts';

/** The server says so in the page. Asking instead would log an error on every static host. */
export function hasRanking(): boolean {
  return document.querySelector(`meta[name=${RANKING_META_NAME}]`) !== null;
}

export class RankedSwitch {
  readonly #input = byId<HTMLInputElement>('ranked');
  readonly isOn$: Observable<boolean> = fromEvent(this.#input, 'change').pipe(
    map(() => this.#input.checked),
  );

  show(isOn: boolean): void {
    this.#input.checked = isOn;
    this.#input.parentElement!.hidden = !hasRanking();
  }
}
