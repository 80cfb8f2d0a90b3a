import { filter, fromEvent, merge, take, takeUntil } from 'rxjs';
import { figuresOf, isCountedWin } from '../../model/archive/entry.ts';
import { cleanName } from '../../model/archive/name.ts';
import type { Game } from '../../model/game.ts';
import { figuresList, NameBox, showPersonalBest } from '../../view/scores/result.ts';
import type { App } from '../app/app.ts';
import { personalBest$ } from '../storage/keeper.ts';
import { lastName } from '../storage/name.ts';
import { erased$ } from './erasures.ts';
import { announceName } from './names.ts';

/** Adds a finished game's figures to the banner, and for a win that counts, the name box. */
export function showResult({ session, game: { banner } }: App, game: Game): void {
  if (session.game !== game) return;
  banner.details.prepend(figuresList(figuresOf(game)));
  if (!isCountedWin(game)) return;

  const box = new NameBox(lastName());
  banner.actions.prepend(box.element);
  const nextGame$ = session.game$.pipe(filter((next) => next !== game));
  // A win is stored under the last name already, but a ranked one has yet to be sent.
  let savedAs = game.mode === 'ranked' ? '' : box.typed;
  const save = (): void => {
    savedAs = cleanName(box.typed);
    announceName({ game, name: savedAs });
    box.showSaved(savedAs);
  };
  box.submitted$.subscribe(save);
  erased$.pipe(takeUntil(nextGame$)).subscribe(() => box.element.remove());

  // Speed players press F2 by reflex, so leaving saves whatever name the box holds.
  merge(nextGame$, fromEvent(window, 'pagehide'))
    .pipe(
      take(1),
      takeUntil(erased$),
      filter(() => ![savedAs, ''].includes(cleanName(box.typed))),
    )
    .subscribe(save);

  personalBest$
    .pipe(
      takeUntil(nextGame$),
      filter((best) => best === game),
    )
    .subscribe(showPersonalBest);
}
