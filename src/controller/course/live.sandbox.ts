// Runs in the sandbox: a student's code on the small DOM, which the page sees through snapshots.
import { config } from 'rxjs';
import {
  ownPartOf,
  type LiveRequest,
  type LiveStart,
  type Snapshot,
} from '../../model/course/live.ts';
import type { Log, Problem } from '../../model/marbles/reports.ts';
import { captureConsole } from '../../model/marbles/sandbox/console.ts';
import type { Host } from '../../model/marbles/sandbox/loader.ts';
import { layMines } from '../../model/minefield.ts';
import { seededRandom } from '../../model/random.ts';
import { Tracer } from '../../model/trace/tracer.ts';
import { mountCell } from '../../view/course/answers/one-cell.ts';
import { mountGame } from '../../view/course/answers/whole-game.ts';
import { addRoot } from '../../view/course/live-page.ts';
import { describe, dispatch } from '../../view/shared/small-dom/describe.ts';
import { installDom } from '../../view/shared/small-dom/install.ts';
import { mountCore } from './live-game.ts';

const SNAPSHOT_MS = 100;
const MOST_LOGS = 20;
const MOST_EVENTS = 3000;
const [ROWS, MINES] = [6, 7];

type Listener = (request: LiveRequest) => void;

/** The first request starts the code, and all of them go to it. */
export function answer(request: LiveRequest, host: Host): void {
  if (request.type === 'start') host.provide('listener', listen(installDom(host)));
  (host.require('listener') as Listener)(request);
}

/** It uses no streams, since the tracer would take them for the cause of the student's. */
function listen(host: Host): Listener {
  const { post, problemOf } = host;
  const takeLogs = captureConsole(host);
  const logged = new Set<Log>();
  const root = addRoot();
  let [frame, posted] = [0, ''];
  let problem: Problem | null = null;
  const fail = (error: unknown): void => void (problem ??= problemOf(error));
  const attempt = <T>(action: () => T): T | void => {
    try {
      return action();
    } catch (error) {
      fail(error);
    }
  };
  config.onUnhandledError = fail;
  const tracer = new Tracer({
    now: () => frame,
    limit: MOST_EVENTS,
    isTerse: true,
    // The clock's ticks would crowd out the moves.
    ignores: ({ file }) => file.endsWith('scoreboard.ts'),
  });
  tracer.start();

  const report = (): void => {
    const elements = attempt(() => describe(root)) ?? [];
    for (const log of takeLogs()) logged.add(log);
    const summary = JSON.stringify([elements, problem, tracer.lastId, logged.size]);
    if (summary === posted) return;
    const logs = [...logged].slice(-MOST_LOGS);
    post({ elements, logs, problem, trace: ownPartOf(tracer.trace) } satisfies Snapshot);
    posted = summary;
    frame++;
  };
  // However fast the code changes its elements, the page hears of it only at a request, or this often.
  setInterval(report, SNAPSHOT_MS);
  return (request) => {
    attempt(() => (request.type === 'start' ? mount(root, request) : dispatch(root, request)));
    report();
  };
}

function mount(root: HTMLElement, start: LiveStart): unknown {
  const { exercise, columns, seed } = start;
  const random = seededRandom(seed);
  if (exercise === 'one-cell') return mountCell(root);
  if (exercise !== 'whole-game') return mountCore(root, start, { now: () => Date.now(), random });
  return mountGame(root, [
    ...layMines({ columns, rows: ROWS, mines: MINES }, 0, 'opening', random),
  ]);
}
