import { filter, fromEvent, merge, skip, Subject, take } from 'rxjs';
import type { GameRecord } from '../../model/record.ts';
import { replay as replayRecord } from '../../model/records/replay.ts';
import { replayOfRecord } from '../../model/replay/conversion.ts';
import { practiceAfter } from '../../model/replay/excerpts.ts';
import type { Replay } from '../../model/replay/replay.ts';
import { confirmDialog } from '../../view/dialogs/dialog.ts';
import { byId } from '../../view/dom.ts';
import { ReplayPanel } from '../../view/replay/panel.ts';
import type { App } from '../app/app.ts';
import { startReview } from './review.ts';
import { Screening } from './screening.ts';
import { setWatched } from './watched.ts';

/** One replay at a time: the next one ends the one before. */
const nextReplay = new Subject<void>();

/** Shows one of our own games on the board. `title` says whose it is, or from when. */
export async function watchRecord(app: App, record: GameRecord, title: string): Promise<void> {
  await watchReplay(app, replayOfRecord(record), title);
}

/** Shows a replay on the board. A game in progress is paused, and comes back afterwards. */
export async function watchReplay(app: App, replay: Replay, title: string): Promise<void> {
  if (!(await mayLeaveGame(app, replay))) return;
  nextReplay.next();
  app.messages.clear();
  open(app, replay, title);
}

async function mayLeaveGame(app: App, { record }: Replay): Promise<boolean> {
  const { game } = app.session;
  // A replay of the very board that is being played would give its mines away.
  if (game.board.layout?.join() === record.layout.join()) return app.askForHelp();
  if (!app.isRankRunning) return true;
  const text = 'A ranked game cannot be paused, so its clock runs on while you watch.';
  return confirmDialog('Watch now?', text, 'Watch');
}

function open(app: App, replay: Replay, title: string): void {
  const opener = document.activeElement;
  const screening = new Screening(app, replay);
  const { timeline, playback, transport, measures, review, mouse } = screening;
  const ending = timeline.momentAfter(timeline.turns.length).status;
  const view = new ReplayPanel(replay, title, ending, ...measures.elements, review.element);
  if (['playing', 'paused'].includes(app.session.game.status)) view.showOwnGame(app.isRankRunning);

  byId('notes').append(transport.element);
  const bindings = screening.bind();
  // Not only now: a game whose mines are still being dealt starts a moment later.
  const playing$ = app.session.game.status$.pipe(filter((status) => status === 'playing'));
  bindings.add(playing$.subscribe(() => app.session.play({ kind: 'pause' })));
  bindings.add(startReview(replay.record, screening));
  bindings.add(view.practise$.subscribe(() => practise(app, replay, screening)));
  bindings.add(view.share$.subscribe(() => byId('share').click()));

  // The game's own Pause button gives way to the replay's, and its key comes here too.
  bindings.add(
    fromEvent(byId('pause'), 'click', { capture: true }).subscribe((event) => {
      event.stopImmediatePropagation();
      playback.playOrHold();
    }),
  );

  const newGame$ = app.session.game$.pipe(skip(1));
  merge(view.panel.closed$, transport.close$, newGame$, nextReplay)
    .pipe(take(1))
    .subscribe(() => {
      // Before the game comes back, which may have something to say.
      app.messages.say();
      app.messages.announce('The replay is closed.');
      setWatched(null);
      bindings.unsubscribe();
      transport.element.remove();
      view.panel.close();
      // The button that began the replay is hidden until the game is back on the board.
      if (document.activeElement === document.body && opener instanceof HTMLElement) opener.focus();
    });

  setWatched({ ...replay, timeline, presses: mouse.presses, playback });
  // On a phone the panel lies under the board, and has pulled the page down to itself.
  scrollTo(0, 0);
  byId('stage').scrollIntoView({ block: 'nearest' });
  transport.focus();
  app.messages.announce(`Replay: ${title}`);
  if (!matchMedia('(prefers-reduced-motion: reduce)').matches) playback.play();
}

function practise(app: App, { record }: Replay, { timeline, playback }: Screening): void {
  const turns = timeline.turns.slice(0, playback.playhead.moves);
  const practice = practiceAfter(record, turns, app.settings.values.clickChords);
  app.session.adopt(replayRecord(practice, app.inputs));
  app.messages.say('Your turn. This game is practice.');
  app.game.board.view.grid.querySelector<HTMLElement>('[tabindex="0"]')?.focus();
}
