import { fromEvent, map, merge, startWith, tap, type Subscription } from 'rxjs';
import { formatTime } from '../banner.ts';
import { clicksOn, element } from '../dom.ts';
import { Dialog } from '../shared/dialog.ts';
import { row, section } from '../shared/elements.ts';
import './share.css';

const SAVES = {
  json: ['Game', 'Our own record, to open here again'],
  rawvf: ['Game as RAWVF', 'A replay for other programs'],
  mbf: ['Board as MBF', 'The mines alone, for Arbiter and Minesweeper X'],
} as const;

export type SaveFormat = keyof typeof SAVES;

/** The dialog that hands a game out, as a link or a file. */
export class ShareView {
  readonly #saves = Object.entries(SAVES).map(([value, [name, title]]) =>
    element('button', { title, value }, name),
  );
  readonly #offer = element('div', { class: 'share' });
  readonly #consent = element('button', {}, 'Make it practice and share');
  readonly #copy = element('button', { class: 'primary' }, 'Copy link');
  readonly #link = element('input', { readonly: true, 'aria-label': 'Link to this board' });

  readonly dialog = new Dialog('Share', this.#offer);
  readonly save$ = merge(
    ...this.#saves.map((button) => clicksOn(button).pipe(map(() => button.value as SaveFormat))),
  );
  readonly consent$ = clicksOn(this.#consent);
  readonly copy$ = clicksOn(this.#copy).pipe(
    tap(() => this.#link.select()),
    map(() => this.#link.value),
  );

  showNothing(isCovered: boolean): void {
    const text = isCovered
      ? 'Only a game or a replay can be shared. Leave this board to share your game.'
      : 'There is no board to share yet: the first reveal lays the mines.';
    this.#offer.replaceChildren(element('p', {}, text));
  }

  askFirst(): void {
    const text = 'A link or a file holds the mines, so sharing this game now makes it practice.';
    this.#offer.replaceChildren(element('p', {}, text), row(this.#consent));
  }

  /** With `winMs`, the link can carry that time for a friend to beat. */
  offer(link: string, winMs: number | null): Subscription {
    const withTime = element('input', { type: 'checkbox', checked: winMs !== null });

    const challenge =
      winMs !== null &&
      element('label', { class: 'row' }, withTime, `With the time to beat: ${formatTime(winMs)}`);
    const field = element('div', { class: 'share-field' }, this.#link, this.#copy);
    const text = 'The same mines and the same starting cell, as practice.';
    this.#offer.replaceChildren(
      section('Link', field, challenge, element('small', { class: 'muted' }, text)),
      section('Save', row(...this.#saves)),
    );
    this.#copy.focus();
    return fromEvent(withTime, 'change')
      .pipe(startWith(null))
      .subscribe(() => {
        this.#link.value = withTime.checked ? `${link}&beat=${winMs}` : link;
      });
  }
}
