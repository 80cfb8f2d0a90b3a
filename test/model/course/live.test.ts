import { expect, test } from 'vitest';
import { layerAt, livesOf } from '../../../src/model/course/live.ts';
import { oneCell } from '../../../src/model/course/exercises/one-cell.ts';
import { marbles } from '../../support/marbles.ts';

const trace = { lanes: [], events: [], counts: [], dropped: 0 };

test(
  'new code takes over, and a run that fails leaves its last picture under the problem',
  marbles(({ hot, cold, expectObservable }) => {
    const codes = 'a---b----';
    const lives = '-a-a-b-x-';
    const snapshot = { elements: [], logs: [], trace, problem: null };
    const runs = {
      a: cold('-s-s-s', { s: snapshot }),
      b: cold('-s-#', { s: snapshot }, 'Stopped'),
    };
    expectObservable(livesOf(hot(codes), (code) => runs[code])).toBe(lives, {
      a: { ...snapshot, code: 'a' },
      b: { ...snapshot, code: 'b' },
      x: { ...snapshot, code: 'b', problem: { kind: 'error', message: 'Stopped' } },
    });
  }),
);

test.each([oneCell.starter, oneCell.starter.replace(/^\/\/.*/gm, '')])(
  'each stream of the first page is in its layer, with the comments or without (%#)',
  (code) => {
    const lineOf = (text) => code.split('\n').findIndex((line) => line.includes(text)) + 1;
    const streams = ['new BehaviorSubject', 'fromEvent(', 'face$.subscribe', 'click$.subscribe'];
    const layers = streams.map((text) => layerAt(code, lineOf(text)));
    expect(layers).toEqual(['model', 'view', 'view', 'controller']);
  },
);
