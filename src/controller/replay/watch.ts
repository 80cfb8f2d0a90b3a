import {
  firstValueFrom,
  from,
  map,
  takeWhile,
  type Observable,
  type Observer,
  type Subscription,
} from 'rxjs';
import { replayOfRecord } from '../../model/formats/conversion.ts';
import type { LaidRecord, Replay } from '../../model/formats/replay.ts';
import { replay } from '../../model/records/replay.ts';
import { practiceAfter } from '../../model/replay/excerpts.ts';
import { review, type Finding, type AskSolver } from '../../model/replay/review.ts';
import { isRankRunning } from '../../model/shared/standing.ts';
import { ReplayPanel } from '../../view/replay/panel.ts';
import { prefersReducedMotion } from '../../view/shared/page.ts';
import { focusBoard } from '../../view/shared/pan.ts';
import type { Watched } from '../services/between-features.ts';
import type { Services } from '../services/services.ts';
import type { FileRequest } from './files.ts';
import { ReplayController } from './replay.ts';

/** Puts a replay on the board, until it is closed or the subscription ends. */
export type Watch = (onWatched: Observer<Watched | null>) => Subscription;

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
  return agreed$.pipe(map((): Watch => (onWatched) => watch(replay, request, onWatched, services)));
}

/** A game in progress is paused, and comes back afterwards. */
function watch(
  replay: Replay,
  { title, note }: FileRequest,
  onWatched: Observer<Watched | null>,
  services: Services,
): Subscription {
  const { session, games, commands, messages } = services;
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
    () => onWatched.next(null),
    controller.bind(),
    games.setAside(() => view.panel.close()),
    startReview(replay.record, controller, services),
    commands.on('pause').subscribe(() => playback.playOrPause()),
    view.practise$.subscribe(() => practise(replay, controller, services)),
    bar.close$.subscribe(() => view.panel.close()),
    () => view.restoreFocus(),
  );

  const place$ = playback.playhead$.pipe(
    map(({ moves, home }) => ({ moves, isPreview: home !== undefined })),
  );
  const preview = (moves: number | null): void => playback.preview(moves);
  onWatched.next({ ...replay, presses: mouse.presses, place$, preview });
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
  games.visit(replay(practiceAfter(record, turns, settings.values.clickChords), inputs));
  messages.say('Your turn. This game is practice.');
  focusBoard(board);
}

/** More than anybody would read, and few enough to draw. */
const MOST_FINDINGS = 500;

/** Reviews a game move by move. The solver answers from its worker, so the replay plays on meanwhile. */
function startReview(
  record: LaidRecord,
  controller: ReplayController,
  { solver }: Services,
): Subscription {
  const { timeline, review: view } = controller;
  const findings: Finding[] = [];
  const askSolver: AskSolver = (position) =>
    firstValueFrom(solver.ask('mineProbabilities', position)).catch((error: Error) => {
      if (error.name === 'TooComplexError') return null;
      throw error;
    });
  return from(review(record, timeline.turns, askSolver))
    .pipe(takeWhile(() => findings.length < MOST_FINDINGS))
    .subscribe({
      next: ({ movesDone, finding }) => {
        view.showProgress(movesDone / timeline.turns.length);
        if (!finding) return;
        findings.push(finding);
        controller.note(finding);
      },
      error: () => view.say('The solver could not be run, so the review is incomplete.'),
      complete: () => {
        if (findings.length < MOST_FINDINGS) view.showSummary(findings);
        else view.say(`These are the first ${MOST_FINDINGS} findings.`);
      },
    });
}
