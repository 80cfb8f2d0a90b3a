import {
  map,
  switchAll,
  switchMap,
  takeLast,
  takeUntil,
  tap,
  withLatestFrom,
  type Observable,
  type Subscription,
} from 'rxjs';
import { bindAll } from '../../model/binding.ts';
import { BOARD_KEYS, parseBoardLink, type BoardLink } from '../../model/boards/link.ts';
import { Game } from '../../model/game.ts';
import { seededRandom } from '../../model/random.ts';
import { bindUnlessNull, endedGamesOf, untilNewGame } from '../../model/shared/operators.ts';
import { bindBoardName, presetsChosen } from '../../view/boards/presets.ts';
import { addAction, addToSlot, commandButton } from '../../view/shared/slots.ts';
import { lazy } from '../services/load.ts';
import type { Services } from '../services/services.ts';

const importChooser = lazy(() => import('./chooser.ts'));
const importRetry = lazy(() => import('./retry.ts'));
const importShared = lazy(() => import('./shared.ts'));

/** The ways to choose a board: the presets, the chooser, links, and "Retry". */
export function mountBoards(services: Services): Subscription {
  const { session, stage, commands, games, links, load, movedOn$ } = services;
  return bindAll(
    bindBoardName(stage.scene$.pipe(map(({ field }) => field))),
    presetsChosen()
      .pipe(switchMap((board) => games.choose({ board })))
      .subscribe(),
    commands
      .on('other-boards')
      .pipe(
        switchMap(() => load(importChooser)),
        switchMap(({ openChooser }) => openChooser(services)),
        switchAll(),
      )
      .subscribe(),
    links.on(['id', 'board'], (link) =>
      load(importShared).pipe(
        takeUntil(movedOn$),
        switchMap(({ openSharedBoard }) => openSharedBoard(link, services)),
      ),
    ),
    links.on(BOARD_KEYS, (link) => openLinked(parseBoardLink(Object.fromEntries(link)), services)),
    endedGamesOf(session.game$).pipe(bindUnlessNull(offerNextGames)).subscribe(),
    commands
      .on('retry')
      .pipe(
        switchMap(() => load(importRetry).pipe(untilNewGame(session), takeLast(1))),
        withLatestFrom(games.current$),
        switchMap(([{ retry }, open]) => retry(open, services)),
      )
      .subscribe(),
  );
}

/** On a phone, "Play again" is the large button of the bottom bar instead. */
function offerNextGames(): Subscription {
  const again = commandButton('Play again', 'new-game', { class: 'primary again wide-only' });
  return bindAll(
    addToSlot('result-actions', again, 'first'),
    addAction('Retry same mines', 'retry'),
  );
}

function openLinked(
  { board, mode, layout, seed }: BoardLink,
  { games, inputs }: Services,
): Observable<void> {
  const practice = layout !== undefined || seed !== undefined;
  const random = seed === undefined ? inputs.random : seededRandom(seed);
  return games.confirmLeaving().pipe(
    tap(() => {
      const setup = { ...games.nextSetup({ board, mode }), layout, practice };
      games.open(new Game(setup, { ...inputs, random }));
    }),
  );
}
