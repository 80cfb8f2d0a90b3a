import { Subject, type Observable, type Subscription } from 'rxjs';
import { bindAll, bindLatest } from '../../model/binding.ts';
import type { Inputs } from '../../model/game.ts';
import { Session } from '../../model/session.ts';
import type { Command } from '../../model/shared/command.ts';
import { bindUnlessNull, changesIn } from '../../model/shared/operators.ts';
import { Settings, setupOf } from '../../model/shared/preferences.ts';
import { Watcher, type Watch } from '../../model/shared/watcher.ts';
import { BoardView } from '../../view/board.ts';
import { commandsClicked } from '../../view/controls.ts';
import { Messages } from '../../view/shared/messages.ts';
import { bindPage } from '../../view/shared/page.ts';
import { Commands } from './commands.ts';
import { GamesWithChoices } from './game-choices.ts';
import { LayoutSources } from './layout-sources.ts';
import { Links } from './links.ts';
import { createLoad, type Load } from './load.ts';
import { Results } from './results.ts';
import { createSolver, type Solver } from './solver/solver.ts';
import { Stage } from './stage.ts';
import { BrowserStorage } from './storage/storage.ts';

/** What every feature is handed. A feature names the ones that it uses in its parameter. */
export interface Services {
  readonly inputs: Inputs;
  readonly session: Session;
  readonly settings: Settings;
  readonly stage: Stage;
  readonly commands: Commands;
  readonly load: Load;
  readonly games: GamesWithChoices;
  readonly layoutSources: LayoutSources;
  readonly links: Links;
  /** The player chose a game or followed a link, so what was asked for before must not arrive. */
  readonly movedOn$: Observable<void>;
  readonly results: Results;
  readonly storage: BrowserStorage;
  readonly solver: Solver;
  readonly board: BoardView;
  readonly messages: Messages;
  readonly watch: Watch;
  readonly watcher: Watcher;
}

/** Builds the services, with the first game on the player's stored settings. */
export function createServices(inputs: Inputs, startWorker?: () => Worker): Services {
  const storage = new BrowserStorage();
  const settings = new Settings(storage.preferences.read());
  const layoutSources = new LayoutSources();
  const session = new Session(setupOf(settings.values), inputs, layoutSources.source);
  const messages = new Messages();
  const watcher = new Watcher();
  const load = createLoad(messages);
  const movedOn = new Subject<void>();
  return {
    inputs,
    session,
    settings,
    load,
    layoutSources,
    storage,
    messages,
    watcher,
    watch: watcher.watch,
    stage: new Stage(session),
    commands: new Commands(),
    games: new GamesWithChoices({ session, settings, load, messages, movedOn }),
    links: new Links(messages, movedOn),
    movedOn$: movedOn,
    results: new Results(),
    solver: createSolver(load, startWorker),
    board: new BoardView(),
  };
}

/** Binds the services to the page. It comes first, so that a new game clears only old messages. */
export function mountServices(services: Services): Subscription {
  const { session, stage, commands, games, messages, solver, storage } = services;
  return bindAll(
    games.follow(),
    bindPage(stage.isLive$),
    commandsClicked().subscribe((command) => commands.send(command as Command)),
    commands.on('dismiss').subscribe(() => messages.dismiss()),
    solver.client$.pipe(bindLatest((client) => client.bind(messages))).subscribe(),
    commands.on('reload').subscribe(() => location.reload()),
    session.game$.subscribe(() => messages.clear()),
    changesIn(session.turn$).subscribe(() => messages.say()),
    storage.progress$.pipe(bindUnlessNull((store) => store.bind())).subscribe(),
    () => messages.clear(),
  );
}
