import { fromEvent, map, merge, startWith, tap, type Observable, type Subscription } from 'rxjs';
import { bindLatest } from '../../model/binding.ts';
import type { Rival } from '../../model/shared/open-games.ts';
import { rivalAsLink } from '../../model/shared/rival.ts';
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

const OBSTACLES = {
  covered: 'Only a game or a replay can be shared. Leave this board to share your game.',
  'no-mines': 'There is no board to share yet: the first reveal lays the mines.',
  'at-stake': 'A link or a file holds the mines, so sharing this game now makes it practice.',
};

/** Why there is nothing to hand out yet. */
export type Obstacle = keyof typeof OBSTACLES;

export interface Offer {
  readonly link: string;
  /** A win, which the link can carry for a friend to race. */
  readonly win: Required<Rival> | null;
}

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

  bind(offer$: Observable<Offer | Obstacle>): Subscription {
    return offer$
      .pipe(
        bindLatest((offer) =>
          typeof offer === 'string' ? this.#explain(offer) : this.#bindOffer(offer),
        ),
      )
      .subscribe();
  }

  #explain(obstacle: Obstacle): void {
    const consent = obstacle === 'at-stake' ? [row(this.#consent)] : [];
    this.#offer.replaceChildren(element('p', {}, OBSTACLES[obstacle]), ...consent);
  }

  #bindOffer({ link, win }: Offer): Subscription {
    const withTime = element('input', { type: 'checkbox', checked: win !== null });
    const challenge =
      win &&
      element('label', { class: 'row' }, withTime, `As a race against ${formatTime(win.beatMs)}`);
    const field = row(this.#link, this.#copy);
    const text = 'The same mines and the same starting cell, as practice.';
    this.#offer.replaceChildren(
      section('Link', field, challenge, element('small', { class: 'muted' }, text)),
      section('Save', row(...this.#saves)),
    );
    this.#copy.focus();
    return fromEvent(withTime, 'change')
      .pipe(startWith(null))
      .subscribe(() => {
        this.#link.value = win && withTime.checked ? link + rivalAsLink(win) : link;
      });
  }
}
