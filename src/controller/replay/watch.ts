import { filter, map, merge, type Observable, type Observer, type Subscription } from 'rxjs';
import { replayOfRecord } from '../../model/formats/conversion.ts';
import type { Replay } from '../../model/formats/replay.ts';
import { replay, startOf } from '../../model/records/replay.ts';
import { Timeline } from '../../model/records/timeline.ts';
import { practiceAfter } from '../../model/replay/excerpts.ts';
import { isRankRunning } from '../../model/shared/what-counts.ts';
import { ReplayPanel } from '../../view/replay/panel.ts';
import { prefersReducedMotion } from '../../view/shared/page.ts';
import { focusBoard } from '../../view/shared/pan.ts';
import type { ShownReplay } from '../services/between-features.ts';
import type { Services } from '../services/services.ts';
import type { FileRequest } from './files.ts';
import { ReplayController } from './replay.ts';
import { openRemarks, reviewMoves, reviewTime } from './review.ts';

/** Puts a replay on the board, until it is closed or the subscription ends. */
export type Watch = (onShownReplay: Observer<ShownReplay | null>) => Subscription;

/** Emits the way to show a replay, once the player has agreed to what that costs their game. */
export function prepare(request: FileRequest, services: Services): Observable<Watch> {
  const { session, games } = services;
  const replay = request.replay ?? replayOfRecord(request.record);
  const text = 'A ranked game cannot be paused, so its clock runs on while you watch.';
  // A replay of the very board that is being played would give its mines away.
  const agreed$ =
    session.game.board.layout?.join() === replay.record.layout.join()
      ? games.confirmPractice()
      : games.confirmIf(isRankRunning, { title: 'Watch now?', text, action: 'Watch' });
  return agreed$.pipe(
    map((): Watch => (onShownReplay) => watch(replay, request, onShownReplay, services)),
  );
}

/** A game in progress is paused, and comes back afterwards. */
function watch(
  replay: Replay,
  { title, note }: FileRequest,
  onShownReplay: Observer<ShownReplay | null>,
  services: Services,
): Subscription {
  const { session, stage, games, commands, messages } = services;
  const { game } = session;
  messages.clear();
  const controller = new ReplayController(replay, services);
  const { timeline, playback, bar, measures, review, mouse } = controller;
  const ending = timeline.momentAfter(timeline.turns.length).status;
  const view = new ReplayPanel(replay, title, ending, ...measures.elements, review.element);
  if (['playing', 'paused'].includes(game.status)) view.showOwnGame(isRankRunning(game));

  const watching = view.panel.bind(
    // Before the game comes back, which may have something to say.
    () => messages.say(),
    () => messages.announce('The replay is closed.'),
    () => onShownReplay.next(null),
    controller.bind(),
    games.setAside(() => view.panel.close()),
    reviewMoves(replay.record, controller, services),
    reviewTime(replay.record, controller, services),
    // A hint is about one moment.
    commands.on('hint').subscribe(() => playback.pause()),
    commands.on('pause').subscribe(() => playback.playOrPause()),
    merge(view.practise$, openRemarks(controller, services)).subscribe(() =>
      practise(replay, controller, services),
    ),
    // The inspector's past lies over a replay. Any other scene takes its place.
    merge(bar.close$, stage.scene$.pipe(filter((scene) => !(scene instanceof Timeline)))).subscribe(
      () => view.panel.close(),
    ),
    () => view.restoreFocus(),
  );

  const place$ = playback.playhead$.pipe(
    map(({ moves, home }) => ({ moves, isPreview: home !== undefined })),
  );
  const preview = (moves: number | null): void => playback.preview(moves);
  onShownReplay.next({ ...replay, presses: mouse.presses, place$, preview });
  bar.bringIntoView();
  messages.announce(`Replay: ${title}`);
  if (note) messages.say(note);
  if (!prefersReducedMotion()) playback.play();
  return watching;
}

function practise(
  { record }: Replay,
  { timeline, playback }: ReplayController,
  { games, settings, inputs, messages, board }: Services,
): void {
  const turns = timeline.turns.slice(0, playback.playhead.moves);
  const game = replay(practiceAfter(record, turns, settings.values.clickChords), inputs);
  // The first cell was safe by the rules then, and a no-guess board is solved from no other.
  games.open(game, { start: startOf(record) ?? undefined });
  messages.say('Your turn. This game is practice.');
  focusBoard(board);
}
