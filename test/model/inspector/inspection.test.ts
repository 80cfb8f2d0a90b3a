import { BehaviorSubject, Subject } from 'rxjs';
import { expect, onTestFinished, test, vi } from 'vitest';
import { inspectionOf } from '../../../src/model/inspector/inspection.ts';
import { Trace } from '../../../src/model/inspector/trace.ts';
import { gameOn, mark, reveal } from '../../support/games.ts';
import { onLayout } from './games.ts';

function inspect(game, context = {}) {
  const trace = new Trace(game.record);
  const events = new Subject();
  const contexts = new BehaviorSubject({ played: Infinity, skippedLanes: new Set(), ...context });
  const states = [];
  const following = trace.follow(game);
  following.add(inspectionOf({ trace, game }, events, contexts).subscribe((s) => states.push(s)));
  onTestFinished(() => following.unsubscribe());
  const state = () => (contexts.next(contexts.value), states.at(-1));
  const where = () => {
    const { steps, place, isLive } = state();
    return isLive ? 'live' : `${steps[place].lane} ${steps[place].cause}`;
  };
  return { send: (kind, more) => events.next({ kind, ...more }), states, state, where };
}

function inspected(moves, context) {
  const { game, play } = onLayout(['.*..*.'], moves);
  return { play, ...inspect(game, context) };
}

test('no state is made for a move, nor for an event that changes nothing', () => {
  const { send, states, play } = inspected([reveal(0)]);
  play(mark(1));
  send('live');
  send('close-test');
  expect(states).toHaveLength(1);
});

test('the cursor goes one emission at a time, and past the last one is live', () => {
  const { send, where } = inspected([reveal(0), mark(1)]);
  const visited = [-1, -1, 1, 1, 1].map(
    (direction) => (send('cursor', { by: direction }), where()),
  );
  expect(visited).toEqual(['turn 2', 'minesLeft 2', 'turn 2', 'cue 2', 'live']);
});

test('idle time is one step, however long, and the next is live', () => {
  vi.useFakeTimers();
  onTestFinished(() => vi.useRealTimers());
  const game = gameOn('.*.', { now: () => Date.now() });
  const { send, state } = inspect(game);
  game.play(reveal(0));
  vi.advanceTimersByTime(13_000);
  send('cursor', { by: -1 });
  expect(state().steps[state().place].lane).toBe('cue');
  send('cursor', { by: 1 });
  vi.advanceTimersByTime(2000);
  expect(state().steps[state().place]).toMatchObject({ value: 150, seconds: 15 });
  send('cursor', { by: 1 });
  expect(state().isLive).toBe(true);
});

test('a hidden lane is stepped over', () => {
  const { send, where } = inspected([reveal(0), mark(1)], {
    skippedLanes: new Set(['cue', 'turn', 'mark', 'face']),
  });
  send('cursor', { by: -1 });
  expect(where()).toBe('move 2');
});

test('while live a long game has only its last steps, yet the cursor reaches them all', () => {
  const { send, state, where } = inspected([reveal(0), ...Array(200).fill(mark(1))]);
  const live = state().steps;
  expect(live.findLast(({ lane }) => lane === 'status').value).toBe('playing');
  send('cursor', { to: live.length - 1 });
  expect(where()).toBe('cue 201');
  expect(state().steps.length).toBeGreaterThan(5 * live.length);
  send('cursor', { to: state().steps.length });
  expect(where()).toBe('live');
  send('cursor', { to: 0 });
  expect(where()).toBe('content 0');
});

test('it jumps from move to move, and stops at the start', () => {
  const { send, where } = inspected([reveal(0), mark(1)]);
  const visited = [-1, -1, -1, -1, 1, 1, 1].map((way) => (send('jump', { by: way }), where()));
  expect(visited).toEqual([
    'move 2',
    'move 1',
    'content 0',
    'content 0',
    'move 1',
    'move 2',
    'live',
  ]);
});

test('the cursor and the cell stay put while the game goes on', () => {
  const { send, state, play, where } = inspected([reveal(0)]);
  send('jump', { by: -1 });
  play(mark(4));
  expect([where(), state().cell]).toEqual(['move 1', 0]);
  send('live');
  expect(state().cell).toBe(4);
});

test('a cell that was chosen no longer follows the moves', () => {
  const { send, state, play } = inspected([reveal(0)]);
  send('choose', { point: { column: 4, row: 0 } });
  play(mark(1));
  expect(state()).toMatchObject({ cell: 4, follows: false, secrets: { content: true } });
  send('show-hidden', { isOn: true });
  expect(state().steps[0]).toMatchObject({ lane: 'content', value: 'mine' });
});

test('in a replay, live is the last move that has been played', () => {
  const { state } = inspected([reveal(0), mark(1), mark(4)], { played: 2 });
  const { steps, place, cell } = state();
  expect([steps[place].lane, steps[place].cause, cell]).toEqual(['cue', 2, 1]);
});
