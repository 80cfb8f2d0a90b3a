import { filter, map, merge, Subject, take, withLatestFrom, type Subscription } from 'rxjs';
import { bindAll, bindLatest } from '../../model/binding.ts';
import type { Game } from '../../model/game.ts';
import { figuresOf } from '../../model/records/history-entry.ts';
import { cleanName } from '../../model/records/name.ts';
import { nameBoxOf } from '../../model/scores/name-box.ts';
import { asksForName } from '../../model/shared/wins.ts';
import { NameBoxView, showFigures, showPersonalBest } from '../../view/scores/result.ts';
import { pageStates } from '../../view/shared/page.ts';
import type { Services } from '../services/services.ts';

/** Adds a finished game's figures to the banner, and for a win that counts, the name box. */
export function bindResult(game: Game, services: Services): Subscription {
  const isBest$ = services.results.best$.pipe(filter((best) => best === game));
  return bindAll(
    showFigures(figuresOf(game)),
    isBest$.pipe(bindLatest(showPersonalBest)).subscribe(),
    services.games.current$
      .pipe(
        filter((open) => open.game === game && asksForName(open)),
        take(1),
        bindLatest(({ ticket }) => bindNameBox(game, ticket !== undefined, services)),
      )
      .subscribe(),
  );
}

function bindNameBox(
  game: Game,
  needsName: boolean,
  { storage, messages, results }: Services,
): Subscription {
  const view = new NameBoxView();
  const event$ = results
    .on('typed', 'named', 'stored', 'erased')
    .pipe(filter((event) => event.game === game));
  const box$ = nameBoxOf(event$, storage.preferences.lastName(), needsName);
  const unbound = new Subject<void>();
  // Speed players press F2 by reflex, so leaving stores a name that was typed and not saved.
  const leftUnsaved$ = merge(unbound, pageStates().pipe(filter((page) => page === 'left'))).pipe(
    withLatestFrom(box$),
    map(([, box]) => (box && cleanName(box.typed) !== box.savedAs ? box.typed : '')),
    filter((typed) => cleanName(typed) !== ''),
  );
  const name = (typed: string, isAsked: boolean): void =>
    results.send({ kind: 'named', game, name: cleanName(typed), isAsked });

  return bindAll(
    () => unbound.next(),
    view.bind(box$),
    view.typed$.subscribe((name) => results.send({ kind: 'typed', game, name })),
    view.submitted$.subscribe((typed) => name(typed, true)),
    leftUnsaved$.subscribe((typed) => name(typed, false)),
    event$
      .pipe(filter((event) => event.kind === 'stored' && event.outcome === 'erased'))
      .subscribe(() => messages.say('This game has been erased, so no name was saved.')),
  );
}
