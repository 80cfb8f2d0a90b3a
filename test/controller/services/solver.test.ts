import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest';
import { SolverClient } from '../../../src/controller/services/solver/client.ts';
import { replyTo } from '../../../src/model/solver/questions.ts';

/** Runs the real solver, but only when the test says so. */
class HeldWorker extends EventTarget {
  questions = [];
  terminate = vi.fn();

  postMessage(question) {
    this.questions.push(structuredClone(question));
  }

  answer() {
    replyTo(this.questions.shift(), (reply) =>
      this.dispatchEvent(new MessageEvent('message', { data: structuredClone(reply) })),
    );
  }
}

const ONE_IN_TWO = { mines: 1, view: ['##'] };
const ONE_IN_FOUR = { mines: 1, view: ['####'] };

let workers, client;

function ask(position) {
  const heard = [];
  const subscription = client.ask('mineProbabilities', position).subscribe({
    next: (chances) => heard.push(chances[0][0]),
    error: (error) => heard.push(error.message),
    complete: () => heard.push('done'),
  });
  return { heard, cancel: () => subscription.unsubscribe() };
}

beforeEach(() => {
  vi.useFakeTimers();
  workers = [];
  client = new SolverClient(() => workers[workers.push(new HeldWorker()) - 1]);
});
afterEach(() => vi.useRealTimers());

describe('SolverClient', () => {
  it('starts no worker until a question is subscribed to', () => {
    client.ask('mineProbabilities', ONE_IN_TWO);
    expect(workers).toEqual([]);
  });

  it('answers in turn, from one worker that it keeps', () => {
    const [first, second] = [ask(ONE_IN_TWO), ask(ONE_IN_FOUR)];
    workers[0].answer();
    workers[0].answer();
    vi.runAllTimers();
    expect([first.heard, second.heard]).toEqual([
      [0.5, 'done'],
      [0.25, 'done'],
    ]);
    expect(workers[0].terminate).not.toHaveBeenCalled();
  });

  it('drops the answer to a cancelled question, and never sends one that was still waiting', () => {
    const [running, waiting, wanted] = [ask(ONE_IN_TWO), ask(ONE_IN_TWO), ask(ONE_IN_FOUR)];
    running.cancel();
    waiting.cancel();
    workers[0].answer();
    workers[0].answer();
    vi.runAllTimers();
    expect([running.heard, waiting.heard, wanted.heard]).toEqual([[], [], [0.25, 'done']]);
    expect(workers[0].terminate).not.toHaveBeenCalled();
  });

  it('ends a worker that stays busy with a cancelled question', () => {
    ask(ONE_IN_TWO).cancel();
    const next = ask(ONE_IN_FOUR);
    vi.runAllTimers();
    expect(workers[0].terminate).toHaveBeenCalledOnce();
    workers[1].answer();
    expect(next.heard).toEqual([0.25, 'done']);
  });

  it('reports a failed worker, and starts another for the next question', () => {
    const [failed, next] = [ask(ONE_IN_TWO), ask(ONE_IN_FOUR)];
    workers[0].dispatchEvent(new Event('error'));
    workers[1].answer();
    expect(failed.heard).toEqual([expect.stringContaining('The solver could not be run')]);
    expect(next.heard).toEqual([0.25, 'done']);
  });

  it("passes on the solver's error with its name", () => {
    const error = vi.fn();
    const request = { columns: 2, rows: 1, mines: 1, start: { column: 0, row: 0 }, seed: 1 };
    client.ask('generate', request).subscribe({ error });
    workers[0].answer();
    expect(error.mock.calls[0][0]).toMatchObject({
      name: 'NoBoardError',
      message: expect.stringContaining('at most 40 %'),
    });
  });

  it('reports progress before a board', () => {
    const reports = [];
    const request = { columns: 9, rows: 9, mines: 30, start: { column: 4, row: 4 }, seed: 1 };
    client.follow('generate', request).subscribe((report) => reports.push(report));
    workers[0].answer();
    expect(reports.slice(-2)).toEqual([{ progress: 1 }, { answer: expect.any(Array) }]);
  });
});
