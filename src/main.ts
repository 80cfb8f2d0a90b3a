import {
  BehaviorSubject,
  filter,
  ReplaySubject,
  Subject,
  take,
  withLatestFrom,
  type Subscription,
} from 'rxjs';
import { mountBack, newGamesOf } from './controller/back/mount.ts';
import { mountBoards } from './controller/boards/mount.ts';
import { mountCoach } from './controller/coach/mount.ts';
import { mountDaily } from './controller/daily/mount.ts';
import { mountDimming } from './controller/dimming/mount.ts';
import { mountCourse } from './controller/course/mount.ts';
import { mountGame } from './controller/game.ts';
import { mountHelp } from './controller/help/mount.ts';
import { mountInput } from './controller/input/mount.ts';
import { mountInspector } from './controller/inspector/mount.ts';

import { mountMotion } from './controller/motion/mount.ts';
import { mountNoGuess } from './controller/no-guess/mount.ts';
import { mountOffline } from './controller/offline/mount.ts';
import { mountRace } from './controller/race/mount.ts';
import { mountRanking } from './controller/ranking/mount.ts';
import { mountReplay } from './controller/replay/mount.ts';
import { mountSaves } from './controller/saves/mount.ts';
import { mountScores } from './controller/scores/mount.ts';
import type {
  DailyRanking,
  ScoresTab,
  ShownReplay,
  ReplayRequest,
} from './controller/services/between-features.ts';
import { createServices, mountServices } from './controller/services/services.ts';
import { mountSettings } from './controller/settings/mount.ts';
import { mountSkin } from './controller/skin/mount.ts';
import { mountSound } from './controller/sound/mount.ts';
import { mountSpeech } from './controller/speech/mount.ts';
import { mountTests } from './controller/tests/mount.ts';
import { mountTraining } from './controller/training/mount.ts';
import { mountZoom } from './controller/zoom/mount.ts';
import { bindAll, bindLatest } from './model/binding.ts';
import { isPlayable } from './model/shared/playable.ts';
import type { Touch } from './model/shared/touch.ts';

/** Starts the page: the services, the game, each feature, and the streams between features. */
export function main(startWorker?: () => Worker): Subscription {
  const services = createServices(
    { now: () => performance.now(), random: Math.random },
    startWorker,
  );
  const { session, stage, commands, links, board } = services;

  // A feature is handed such a stream as `x$` to listen to it, and as `onX` to send on it.
  const touch = new Subject<Touch>();
  const replayRequest = new Subject<ReplayRequest>();
  const shownReplay = new BehaviorSubject<ShownReplay | null>(null);
  const scoresTab = new ReplaySubject<ScoresTab>();
  const dailyRanking = new ReplaySubject<DailyRanking>(1);
  const resumed = new ReplaySubject<void>(1);

  const startPlaying = (): Subscription =>
    bindAll(
      links.follow(),
      mountGame({
        session,
        board,
        scene$: stage.scene$,
        newGame$: newGamesOf(services),
        pauseOrResume$: commands.on('pause').pipe(
          withLatestFrom(stage.scene$),
          filter(([, scene]) => isPlayable(scene)),
        ),
      }),
    );

  return bindAll(
    mountServices(services),
    mountInput({ ...services, onTouch: touch }),
    mountSound(services),
    mountMotion(services),
    mountSkin(services),
    mountDimming(services),
    mountSpeech(services),
    mountZoom({ ...services, touch$: touch }),
    mountHelp(services),
    mountSettings(services),
    mountOffline(),
    mountCourse(services),
    mountTests(services),
    mountDaily({ ...services, dailyRanking$: dailyRanking }),
    mountRace(services),
    mountTraining({ ...services, onTab: scoresTab }),
    mountBoards(services),
    mountBack(services),
    mountNoGuess(services),
    mountReplay({
      ...services,
      replayRequest$: replayRequest,
      shownReplay$: shownReplay,
      onShownReplay: shownReplay,
    }),
    mountCoach(services),
    mountInspector({ ...services, shownReplay$: shownReplay }),
    mountScores({ ...services, tab$: scoresTab, onReplayRequest: replayRequest }),
    mountRanking({
      ...services,
      onTab: scoresTab,
      onDailyRanking: dailyRanking,
      onReplayRequest: replayRequest,
    }),
    mountSaves({ ...services, onResumed: resumed }),
    // The stored game comes back first, so that a bad link leaves it untouched.
    resumed.pipe(take(1), bindLatest(startPlaying)).subscribe(),
  );
}
