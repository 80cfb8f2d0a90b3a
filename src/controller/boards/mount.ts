import { map, merge, switchMap, tap, type Observable, type Subscription } from 'rxjs';
import { bindAll } from '../../model/binding.ts';
import { BOARD_KEYS, parseBoardLink, type BoardLink } from '../../model/boards/link.ts';
import type { GivenBoard } from '../../model/formats/mines.ts';
import { Game } from '../../model/game.ts';
import { seededRandom } from '../../model/random.ts';
import { startOf } from '../../model/records/replay.ts';
import { bindUnlessNull, endedGamesOf } from '../../model/shared/operators.ts';
import { PresetsView } from '../../view/boards/presets.ts';
import { addAction, addToSlot, commandButton } from '../../view/shared/slots.ts';
import { lazy } from '../services/load.ts';
import type { Services } from '../services/services.ts';

const importChooser = lazy(() => import('../../view/boards/chooser.ts'));
const importBoardText = lazy(() => import('../../model/formats/board-text.ts'));

/** The ways to choose a board: the presets, the chooser, links, and "Retry". */
export function mountBoards(services: Services): Subscription {
  const { session, stage, commands, games, links, load, messages } = services;
  const presets = new PresetsView();
  const readBoard = (text: string): Observable<GivenBoard> =>
    load(importBoardText).pipe(map(({ readBoardText }) => readBoardText(text)));

  const chosen$ = commands.on('other-boards').pipe(
    switchMap(() => load(importChooser)),
    switchMap(({ chooseBoard }) => chooseBoard(session.game.field)),
  );
  const openLinked = (key: string, link: URLSearchParams): Observable<unknown> =>
    readBoard(`${key}=${link.get(key)}`).pipe(switchMap((board) => games.visitGiven(board)));
  const ended$ = endedGamesOf(session.game$);

  return bindAll(
    stage.scene$.subscribe(({ field }) => presets.show(field)),
    merge(presets.chosen$, chosen$)
      .pipe(
        switchMap((board) =>
          'layout' in board ? games.visitGiven(board) : games.choose({ board }),
        ),
      )
      .subscribe(),
    ...['id', 'board'].map((key) => links.on([key], (link) => openLinked(key, link))),
    links.on(BOARD_KEYS, (link) => visitLinked(parseBoardLink(Object.fromEntries(link)), services)),
    ended$.pipe(bindUnlessNull(offerNextGames)).subscribe(),
    commands
      .on('retry')
      .pipe(switchMap(() => games.confirmLeaving()))
      .subscribe(() => retryBoard(services)),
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

function visitLinked(
  { board, mode, layout, seed }: BoardLink,
  { games, inputs }: Services,
): Observable<void> {
  const practice = layout !== undefined || seed !== undefined;
  const random = seed === undefined ? inputs.random : seededRandom(seed);
  return games.confirmLeaving().pipe(
    tap(() => {
      const setup = { ...games.nextSetup({ board, mode }), layout, practice };
      games.visit(new Game(setup, { ...inputs, random }));
    }),
  );
}

/** The same mines again, from the cell where a no-guess or a shared board began. */
function retryBoard({ session, games, inputs }: Services): void {
  const { game } = session;
  const { layout, rules, mode } = game.record;
  if (!layout) return games.startNew();
  const start = mode === 'no-guess' ? startOf(game.record) : games.startOf(game);
  session.adopt(Game.fromLayout(layout, inputs, rules));
  games.openStart(start ?? null);
}
