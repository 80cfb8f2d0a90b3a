// How long the worker takes over a puzzle of each rung, and over the daily board.
import { once } from 'node:events';
import { isMainThread, parentPort, Worker } from 'node:worker_threads';
import { PATTERNS } from '../../src/model/solver/proof/patterns.ts';
import { replyTo } from '../../src/model/solver/questions.ts';
import { median, report } from './report.ts';

/** From the question to the answer, in a new thread. The first also pays for starting it. */
async function measure(name, topic, count, argumentsOf) {
  const worker = new Worker(new URL(import.meta.url));
  const times = [];
  for (let index = 0; index < count; index++) {
    const start = performance.now();
    worker.postMessage({ topic, args: argumentsOf(index) });
    const [reply] = await once(worker, 'message');
    if (!reply.answer) throw new Error(`${name}: ${reply.error?.message}`);
    times.push(performance.now() - start);
  }
  await worker.terminate();
  report(`${name}, median of ${count}`, median(times), 'ms', { atMost: 100 });
  report('  worst', Math.max(...times), 'ms', { atMost: 1000 });
}

if (isMainThread) {
  for (const pattern of PATTERNS) {
    await measure(`Puzzle on ${pattern}`, 'makePuzzle', 100, (seed) => [pattern, seed]);
  }
  const dateOf = (day) => new Date(Date.UTC(2027, 0, 1 + day)).toISOString().slice(0, 10);
  await measure('Daily board', 'dailyBoard', 365, (day) => [dateOf(day)]);
} else {
  parentPort.on('message', (question) =>
    replyTo(question, (reply) => parentPort.postMessage(reply)),
  );
}
