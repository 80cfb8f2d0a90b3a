import { filter, merge, type Observable, type Observer, type Subscription } from 'rxjs';
import { bindAll, bindLatest } from '../../model/binding.ts';
import type { Game } from '../../model/game.ts';
import { figuresOf } from '../../model/records/history-entry.ts';
import { cleanName, type Naming, type NamingOutcome } from '../../model/records/name.ts';
import { isCountedWin } from '../../model/shared/what-counts.ts';
import { figuresList, NameBox, showPersonalBest } from '../../view/scores/result.ts';
import { pageStates } from '../../view/shared/page.ts';
import { addToSlot } from '../../view/shared/slots.ts';
import type { NameBoxEvent } from '../services/between-features.ts';
import type { Services } from '../services/services.ts';

export interface ResultNeeds extends Services {
  readonly personalBest$: Observable<Game>;
  /** Emits the current game when its board's history is erased. Naming it would bring it back. */
  readonly erased$: Observable<Game>;
  readonly onNaming: Observer<Naming>;
  readonly onNameBox: Observer<NameBoxEvent>;
  readonly named$: Observable<NamingOutcome>;
}

/** Adds a finished game's figures to the banner, and for a win that counts, the name box. */
export function bindResult(game: Game, needs: ResultNeeds): Subscription {
  const figures = addToSlot('result-details', figuresList(figuresOf(game)), 'first');
  if (!isCountedWin(game)) return figures;
  const isBest$ = needs.personalBest$.pipe(filter((best) => best === game));
  return bindAll(
    figures,
    isBest$.pipe(bindLatest(showPersonalBest)).subscribe(),
    bindNameBox(game, needs),
  );
}

function bindNameBox(game: Game, needs: ResultNeeds): Subscription {
  const { storage, messages, erased$, named$, onNaming, onNameBox } = needs;
  const box = new NameBox(storage.preferences.lastName());
  // A win is stored under the last name already, but a ranked one has yet to be sent.
  let savedAs = game.mode === 'ranked' ? '' : box.typed;
  let isErased = false;
  const save = (): void => {
    savedAs = cleanName(box.typed);
    box.showSaving(savedAs);
    onNaming.next({ game, name: savedAs });
  };
  const outcome$ = named$.pipe(filter((named) => named.game === game && named.name === savedAs));
  const erasedElsewhere$ = outcome$.pipe(filter(({ outcome }) => outcome === 'erased'));
  // A ranked win is not done with until it has a name.
  const isDone = ({ outcome, name }: NamingOutcome): boolean =>
    outcome === 'saved' && (name !== '' || game.mode !== 'ranked');
  // Speed players press F2 by reflex, so leaving saves whatever name the box holds.
  const saveIfChanged = (): void => {
    if (!isErased && ![savedAs, ''].includes(cleanName(box.typed))) save();
  };

  const bindings = bindAll(
    box.bind(),
    box.submitted$.subscribe(save),
    box.submitted$.subscribe((name) => onNameBox.next({ kind: 'saved', game, name })),
    box.typed$.subscribe((name) => onNameBox.next({ kind: 'typed', game, name })),
    outcome$.subscribe((named) => box.showOutcome(isDone(named) && box.typed === named.name)),
    erasedElsewhere$.subscribe(() =>
      messages.say('This game has been erased, so no name was saved.'),
    ),
    pageStates()
      .pipe(filter((pageState) => pageState === 'left'))
      .subscribe(saveIfChanged),
    saveIfChanged,
  );
  bindings.add(
    merge(erased$, erasedElsewhere$).subscribe(() => {
      isErased = true;
      bindings.unsubscribe();
    }),
  );
  return bindings;
}
