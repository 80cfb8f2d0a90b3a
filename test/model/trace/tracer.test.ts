import { Subscriber } from 'rxjs';
import * as v from 'valibot';
import { afterEach, expect, test, vi } from 'vitest';
import { traceSchema } from '../../../src/model/trace/schema.ts';
import { causesOf, leaksOf, sourceOf } from '../../../src/model/trace/trace.ts';
import { gameOn, reveal } from '../../support/games.ts';
import { eventsAt, run, traced } from './support.ts';

afterEach(() => vi.useRealTimers());

const piped = (operators) =>
  run(`import * as Rx from 'rxjs';
    export const [in$, stop$, inner$] = [new Rx.Subject(), new Rx.Subject(), new Rx.Subject()];
    export const start = () => in$.pipe(${operators}).subscribe({ error() {} });`);
const chainOf = (trace, event) =>
  causesOf(trace, event).map(({ lane, value }) =>
    `${trace.lanes[lane].place.name} ${value}`.trim(),
  );

test('a subscription that is older than the tracer is traced, operator by operator', () => {
  const { in$, start } = piped('Rx.map((n) => n % 2), Rx.distinctUntilChanged()');
  start();
  const { next } = Subscriber.prototype;
  const trace = traced(() => [1, 3, 4].forEach((n) => in$.next(n)));
  expect(eventsAt(trace, 'map')).toBe('1 1 0');
  expect(eventsAt(trace, 'distinctUntilChanged')).toBe('1 0');
  expect(chainOf(trace, trace.events.at(-1))).toEqual([
    'Subject 4',
    'Subject 4',
    'map 0',
    'distinctUntilChanged 0',
    'subscribe 0',
  ]);
  expect(Subscriber.prototype.next).toBe(next);
  expect(v.parse(traceSchema, structuredClone(trace)).events).toHaveLength(trace.events.length);
});

test('an inner stream starts and is cut off, and the piped stream is the input', () => {
  const { in$, inner$, start } = piped(
    'Rx.switchMap(() => inner$.pipe(Rx.tap(() => {}))), Rx.startWith(0)',
  );
  const trace = traced(() => [start(), in$.next(1), inner$.next('a'), in$.next(2)]);
  expect(eventsAt(trace, 'tap')).toBe('^ a ! ^');
  const roles = Object.fromEntries(trace.lanes.map(({ place, role }) => [place.name, role]));
  expect(roles).toMatchObject({ tap: 'inner', switchMap: 'input' });
});

test('takeUntil completes, and what is before it is cancelled', () => {
  const { stop$, start } = piped('Rx.map((n) => n), Rx.takeUntil(stop$)');
  const trace = traced(() => [start(), stop$.next(0)]);
  expect([eventsAt(trace, 'map'), eventsAt(trace, 'takeUntil')]).toEqual(['^ !', '^ |']);
});

test('an error begins at the operator that threw it', () => {
  const { in$, start } = piped('Rx.tap(() => {}), Rx.map(() => { throw new Error("no"); })');
  const trace = traced(() => [start(), in$.next(1)]);
  expect([eventsAt(trace, 'tap'), eventsAt(trace, 'map')]).toEqual(['^ 1 !', '^ #']);
});

test.each([
  ['Rx.debounceTime(5)', 'b'],
  ['Rx.delay(5), Rx.take(1)', 'a'],
  ['Rx.switchMap(() => Rx.timer(5))', 'b'],
])('across %s, the cause is the value that set the timer', (operators, origin) => {
  vi.useFakeTimers();
  const { in$, start } = piped(operators);
  const trace = traced(() => [start(), in$.next('a'), in$.next('b'), vi.advanceTimersByTime(9)]);
  const last = trace.events.findLast(({ kind }) => kind === 'next');
  expect(last.frame).toBeGreaterThan(3);
  expect(chainOf(trace, last)[0]).toBe(`Subject ${origin}`);
});

test.each([
  ['switchMap', []],
  ['mergeMap', ['code.ts:3']],
])('the leaks of a restart by %s', (operator, leaks) => {
  const { in$, start } = piped(`Rx.${operator}(() => inner$)`);
  const trace = traced(() => [start(), ...[1, 2, 3].map((n) => in$.next(n))]);
  expect(leaksOf(trace).map(({ place }) => sourceOf(place))).toEqual(leaks);
});

test("a finished game's subscriptions to itself are no leak, and a flood has few lanes", () => {
  const trace = traced(() =>
    [1, 2, 3, 4].forEach(() => gameOn('.'.repeat(99) + '*').play(reveal(0))),
  );
  expect(trace.counts).toEqual([]);
  expect(trace.events.length).toBeGreaterThan(2000);
  expect(trace.lanes.length).toBeLessThan(70);
});

test('the oldest events make way, and a terse trace keeps one of a run that leads nowhere', () => {
  const { in$, start } = piped('Rx.map((n) => n)');
  start();
  const trace = traced(() => Array.from({ length: 500 }, (_, n) => in$.next(n)), { limit: 100 });
  expect(trace.events.length).toBeLessThanOrEqual(100);
  expect(trace.events.length + trace.dropped).toBe(2000);

  vi.useFakeTimers();
  const ticks = piped('Rx.switchMap(() => Rx.interval(1)), Rx.filter(() => false)');
  ticks.start();
  const terse = traced(() => [ticks.in$.next(0), vi.advanceTimersByTime(50)], { isTerse: true });
  expect(eventsAt(terse, 'interval')).toBe('^ 49');
});
