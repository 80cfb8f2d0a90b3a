import { expect, onTestFinished, test, vi } from 'vitest';
import { Inspection } from '../../../src/model/inspector/inspection.ts';
import { Trace } from '../../../src/model/inspector/trace.ts';
import { gameOn, mark, reveal } from '../../support/games.ts';
import { onLayout } from './games.ts';

function inspected(...moves) {
  const { game, play } = onLayout(['.*..*.'], moves);
  const inspection = new Inspection(new Trace(game.record), game);
  const following = inspection.trace.follow(game);
  onTestFinished(() => following.unsubscribe());
  const where = () => {
    const { steps, place, isLive } = inspection.state;
    return isLive ? 'live' : `${steps[place].lane} ${steps[place].cause}`;
  };
  return { inspection, play, where };
}

test('the cursor goes one emission at a time, and past the last one is live', () => {
  const { inspection, where } = inspected(reveal(0), mark(1));
  const visited = [-1, -1, 1, 1, 1].map((direction) => (inspection.step(direction), where()));
  expect(visited).toEqual(['turn 2', 'minesLeft 2', 'turn 2', 'cue 2', 'live']);
});

test('idle time is one step, however long, and the next is live', () => {
  vi.useFakeTimers();
  onTestFinished(() => vi.useRealTimers());
  const game = gameOn('.*.', { now: () => Date.now() });
  const inspection = new Inspection(new Trace(game.record), game);
  const following = inspection.trace.follow(game);
  game.play(reveal(0));
  vi.advanceTimersByTime(13_000);
  inspection.step(-1);
  expect(inspection.state.steps[inspection.state.place].lane).toBe('cue');
  inspection.step(1);
  vi.advanceTimersByTime(2000);
  expect(inspection.state.steps[inspection.state.place]).toMatchObject({ value: 150, seconds: 15 });
  inspection.step(1);
  expect(inspection.isLive).toBe(true);
  following.unsubscribe();
});

test('a hidden lane is stepped over', () => {
  const { inspection, where } = inspected(reveal(0), mark(1));
  inspection.hideLanes(new Set(['cue', 'turn', 'mark', 'face']));
  inspection.step(-1);
  expect(where()).toBe('move 2');
});

test('while live a long game has only its last steps, yet the cursor reaches them all', () => {
  const { inspection, where } = inspected(reveal(0), ...Array(200).fill(mark(1)));
  const live = inspection.state.steps;
  expect(live.findLast(({ lane }) => lane === 'status').value).toBe('playing');
  inspection.seek(live.length - 1);
  expect(where()).toBe('cue 201');
  expect(inspection.state.steps.length).toBeGreaterThan(5 * live.length);
  inspection.seek(inspection.state.steps.length);
  expect(where()).toBe('live');
  inspection.seek(0);
  expect(where()).toBe('content 0');
});

test('it jumps from move to move, and stops at the start', () => {
  const { inspection, where } = inspected(reveal(0), mark(1));
  const visited = [-1, -1, -1, -1, 1, 1, 1].map((way) => (inspection.stepToMove(way), where()));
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
  const { inspection, play, where } = inspected(reveal(0));
  inspection.stepToMove(-1);
  play(mark(4));
  expect([where(), inspection.state.cell]).toEqual(['move 1', 0]);
  inspection.select(null);
  expect(inspection.state.cell).toBe(4);
});

test('a cell that was chosen no longer follows the moves', () => {
  const { inspection, play } = inspected(reveal(0));
  inspection.choose(4);
  play(mark(1));
  expect(inspection.state).toMatchObject({ cell: 4, follows: false, secrets: { content: true } });
  inspection.showHidden(true);
  expect(inspection.state.steps[0]).toMatchObject({ lane: 'content', value: 'mine' });
});

test('in a replay, live is the last move that has been played', () => {
  const { inspection } = inspected(reveal(0), mark(1), mark(4));
  inspection.keepUpWith(2);
  const { steps, place, cell } = inspection.state;
  expect([steps[place].lane, steps[place].cause, cell]).toEqual(['cue', 2, 1]);
});
