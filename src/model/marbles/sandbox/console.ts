// Runs in the sandbox: `console.log`, with the frame of each call.
import { asyncScheduler } from 'rxjs';
import type { Log } from '../reports.ts';
import { valueAsText } from '../values.ts';

declare const console: Record<string, unknown>;

const MOST_LOGS = 50;
const MOST_CHARACTERS = 1000;
/** A test's clock starts at 0, and the real one was here in 2001. */
const REAL_TIME = 1e12;

/** The frame of the marble test that is running. Null if time is real. */
export function frameNow(): number | null {
  const now = asyncScheduler.now();
  return now < REAL_TIME ? now : null;
}

/** Gives a function that takes what was logged since. What a module logs as it loads is in each. */
export function captureConsole({ isLoading }: { isLoading: () => boolean }): () => Log[] {
  const atLoad: Log[] = [];
  const since: Log[] = [];
  const log = (...values: unknown[]): void => {
    const logs = isLoading() ? atLoad : since;
    if (logs.length > MOST_LOGS) return;
    const text =
      logs.length < MOST_LOGS
        ? values.map(valueAsText).join(' ').slice(0, MOST_CHARACTERS)
        : `… and more. Only the first ${MOST_LOGS} are shown.`;
    logs.push({ frame: logs === since ? frameNow() : null, text });
  };
  for (const name of ['log', 'info', 'debug', 'warn', 'error', 'dir', 'table']) console[name] = log;
  return () => [...atLoad, ...since.splice(0)];
}
