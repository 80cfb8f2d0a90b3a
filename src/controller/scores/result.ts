import { filter, takeUntil } from 'rxjs';
import { figuresOf, isCountedWin } from '../../model/archive/entry.ts';
import { cleanName } from '../../model/archive/name.ts';
import type { Game } from '../../model/game.ts';
import { figuresList, NameBox, showPersonalBest } from '../../view/scores/result.ts';
import type { App } from '../app/app.ts';
import { personalBest$ } from '../storage/keeper.ts';
import { lastName } from '../storage/name.ts';
import { announceName } from './names.ts';

/** Adds a finished game's figures to the banner, and for a win that counts, the name box. */
export function showResult({ session, game: { banner } }: App, game: Game): void {
  if (session.game !== game) return;
  banner.details.prepend(figuresList(figuresOf(game), game.practice));
  if (!isCountedWin(game)) return;

  const box = new NameBox(lastName());
  banner.actions.prepend(box.element);
  box.submitted$.subscribe((typed) => {
    const name = cleanName(typed);
    announceName({ game, name });
    box.showSaved(name);
  });

  personalBest$
    .pipe(
      takeUntil(session.game$.pipe(filter((next) => next !== game))),
      filter((best) => best === game),
    )
    .subscribe(showPersonalBest);
}
