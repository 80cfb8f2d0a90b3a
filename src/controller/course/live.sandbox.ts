// Runs in the sandbox: a student's code on the small DOM, which the page sees through snapshots.
import { config, distinctUntilChanged, interval, map, merge, Subject } from 'rxjs';
import type { Live, LiveRequest, LiveStart } from '../../model/course/live.ts';
import type { Problem } from '../../model/marbles/reports.ts';
import type { Host } from '../../model/marbles/sandbox/loader.ts';
import { layMines } from '../../model/minefield.ts';
import { seededRandom } from '../../model/random.ts';
import { mountCell } from '../../view/course/answers/one-cell.ts';
import { mountGame } from '../../view/course/answers/whole-game.ts';
import { addRoot } from '../../view/course/live-page.ts';
import { describe, dispatch } from '../../view/shared/small-dom/describe.ts';
import { installDom } from '../../view/shared/small-dom/install.ts';
import { mountCore } from './live-game.ts';

const SNAPSHOT_MS = 100;
const [ROWS, MINES] = [6, 7];

/** The first request starts the code, and all of them go to it. */
export function answer(request: LiveRequest, host: Host): void {
  if (request.type === 'start') host.provide('requests', listen(installDom(host)));
  (host.require('requests') as Subject<LiveRequest>).next(request);
}

function listen({ post, problemOf }: Host): Subject<LiveRequest> {
  const root = addRoot();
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

  const requests = new Subject<LiveRequest>();
  const answered$ = requests.pipe(
    map((request) =>
      attempt(() => (request.type === 'start' ? mount(root, request) : dispatch(root, request))),
    ),
  );
  // However fast the code changes its elements, the page hears of it only at a request, or this often.
  void merge(answered$, interval(SNAPSHOT_MS))
    .pipe(
      map((): Live => ({ elements: attempt(() => describe(root)) ?? [], problem })),
      distinctUntilChanged((a, b) => JSON.stringify(a) === JSON.stringify(b)),
    )
    .subscribe(post);
  return requests;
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
