// Runs in the sandbox: subscribes to all that a playground exports, as one marble test.
import { isObservable, type Observable } from 'rxjs';
import { TestScheduler, type RunHelpers } from 'rxjs/testing';
import { Game } from '../../game.ts';
import type { Heard } from '../../marbles/recorded.ts';
import { pendingChecksOf, type Recorder } from '../../marbles/recorder.ts';
import type { Texts } from '../../marbles/result.ts';
import type { Host } from '../../marbles/sandbox/loader.ts';
import { answer as runTests } from '../../marbles/sandbox/tests.sandbox.ts';
import { seededRandom } from '../../random.ts';
import type { GameRecord } from '../../record.ts';
import { CODE, INPUTS } from './code.ts';
import { expectationOf } from './expectation.ts';

export interface PlaygroundRequest {
  readonly edits: Texts;
  readonly record: GameRecord | null;
  /** Whether to post, for each stream, the lines of a test that expect what it did. */
  readonly wantsTest?: boolean;
}

/** After the last hot input, a run is stopped when this many more frames have had work to do. */
const MOST_BUSY_FRAMES = 40;

export function answer({ edits, record, wantsTest }: PlaygroundRequest, host: Host): Promise<void> {
  const scheduler = new TestScheduler(() => undefined);
  let paths: string[][] = [];
  let stoppedAt: number | null = null;

  const subscribeToAll = (helpers: RunHelpers, recorder: Recorder): void => {
    const game =
      record && new Game(record, { now: () => scheduler.now(), random: seededRandom(0) });
    // A frame late, so that the subscribers are there for the first move.
    for (const { at, ...move } of record?.moves ?? [])
      scheduler.schedule(() => game?.play(move), at + 1);
    host.provide(INPUTS, { hot: helpers.hot, cold: helpers.cold, game });

    const streams = streamsIn(host.require(CODE) as object);
    paths = streams.map(([path]) => path);
    for (const [path, stream$] of streams) {
      recorder.nextName = path.at(-1)!;
      helpers.expectObservable(stream$);
    }
    // By frame 0, all the marbles of the hot inputs are waiting in the scheduler.
    const inputs = scheduler.hotObservables.flatMap(({ messages }) => messages.at(-1)?.frame ?? []);
    const lastInput = Math.max(0, (record?.moves.at(-1)?.at ?? -1) + 1, ...inputs);
    scheduler.schedule(() => stopIfEndless(scheduler, (frame) => (stoppedAt = frame)), lastInput);
  };

  const post = (report: unknown): void => {
    const checks = wantsTest ? pendingChecksOf(scheduler) : [];
    const expectations = checks.map(({ actual }, index) => ({
      path: paths[index],
      lines: expectationOf(actual as Heard[], stoppedAt),
    }));
    host.post({ ...(report as object), stoppedAt, expectations });
  };
  const run = (recorder: Recorder): void =>
    scheduler.run((helpers) => subscribeToAll(helpers, recorder));
  const request = { file: INPUTS, edits, isTraced: true };
  return runTests(request, { ...host, post }, { name: 'playground', line: 1, run });
}

/** Each exported observable, and each in an exported object, with the names that lead to it. */
function streamsIn(exports: object, path: string[] = []): [string[], Observable<unknown>][] {
  return Object.entries(exports).flatMap(([name, value]: [string, unknown]) => {
    if (isObservable(value)) return [[[...path, name], value]];
    const isGroup = path.length === 0 && typeof value === 'object' && value !== null;
    return isGroup ? streamsIn(value, [name]) : [];
  });
}

/** Follows the scheduler from one busy frame to the next, and empties it if there are too many. */
function stopIfEndless(
  scheduler: TestScheduler,
  onStop: (frame: number) => void,
  framesLeft = MOST_BUSY_FRAMES,
): void {
  const [next] = scheduler.actions;
  if (!next) return;
  const wait = Number(Reflect.get(next, 'delay')) - scheduler.now();
  if (wait > 0 && framesLeft === 0) {
    scheduler.actions.length = 0;
    return onStop(scheduler.now());
  }
  scheduler.schedule(() => stopIfEndless(scheduler, onStop, framesLeft - Math.sign(wait)), wait);
}
