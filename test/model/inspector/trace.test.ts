import fc from 'fast-check';
import { expect, test } from 'vitest';
import { NO_SECRETS, stepsOf } from '../../../src/model/inspector/steps.ts';
import { Timeline } from '../../../src/model/records/timeline.ts';
import { HISTORY, Trace } from '../../../src/model/inspector/trace.ts';
import { facesOf, mark, reveal } from '../../support/games.ts';
import { anyGame, clocked, onLayout } from './games.ts';

const latest = (value$) => {
  let latest;
  value$.subscribe((value) => (latest = value)).unsubscribe();
  return latest;
};

test('seeking to step N, in any order, equals playing N steps', () => {
  const seeks = ({ setup, seed, moves, chosen }, jumps) => {
    const { game, play } = clocked(setup, seed);
    const trace = new Trace(game.record);
    const following = trace.follow(game);
    // What the live game itself showed as each emission was heard.
    const seen = new Map();
    const shown = { faces: facesOf(game), status: 'ready', minesLeft: setup.mines };
    trace.grown$.subscribe(() => {
      const { id, lane } = trace.emissions.at(-1);
      if (lane === 'face')
        shown.faces = shown.faces.with(
          trace.emissions.at(-1).owner,
          game.cells[trace.emissions.at(-1).owner].face,
        );
      seen.set(id, { faces: shown.faces, status: game.status });
    });
    moves.forEach(play);
    following.unsubscribe();

    const timeline = new Timeline(game.record);
    const steps = stepsOf(trace.emissions, chosen, NO_SECRETS).filter(({ id }) => seen.has(id));
    for (const step of [...jumps.map((jump) => steps[jump % steps.length]), steps.at(-1)]) {
      if (!step) continue;
      timeline.show(step.moment);
      expect({ faces: facesOf(timeline), status: latest(timeline.status$) }).toEqual(
        seen.get(step.id),
      );
    }
    expect(facesOf(timeline)).toEqual(facesOf(game));
    expect(latest(timeline.minesLeft$)).toBe(latest(game.minesLeft$));
  };
  fc.assert(fc.property(anyGame, fc.array(fc.nat(), { minLength: 15 }), seeks));
});

test('being traced changes no output of a game', () => {
  const outputsOf = ({ setup, seed, moves }, isTraced) => {
    const { game, play } = clocked(setup, seed);
    const following = isTraced ? new Trace(game.record).follow(game) : null;
    const outputs = [];
    for (const output$ of [
      game.turn$,
      game.status$,
      game.minesLeft$,
      game.practice$,
      ...game.cells.map((cell) => cell.face$),
    ]) {
      output$.subscribe((value) => outputs.push(value));
    }
    moves.forEach(play);
    following?.unsubscribe();
    return { outputs, record: game.record };
  };
  fc.assert(
    fc.property(
      anyGame,
      (game) => void expect(outputsOf(game, true)).toEqual(outputsOf(game, false)),
    ),
    { numRuns: 40 },
  );
});

test('opening in mid-game gives the same trace as being open from the start', () => {
  const layout = ['...*.', '.....'];
  const moves = [
    reveal(0),
    mark(3),
    { kind: 'pause' },
    { kind: 'resume' },
    reveal(4),
    reveal(8),
    reveal(9),
  ];
  const openedAfter = (count) => {
    const { game, play } = onLayout(layout, moves.slice(0, count));
    const trace = new Trace(game.record);
    const following = trace.follow(game);
    moves.slice(count).forEach(play);
    following.unsubscribe();
    // No timer ticks here, so only the replayed part has its seconds.
    return trace.emissions
      .filter(({ lane }) => lane !== 'seconds')
      .map((emission) => ({ ...emission, id: 0 }));
  };
  for (let count = 1; count <= moves.length; count++)
    expect(openedAfter(count)).toEqual(openedAfter(0));
});

test('a move is heard in the order in which its data flows', () => {
  const { game } = onLayout(['.*'], [reveal(0)]);
  const steps = stepsOf(new Trace(game.record).emissions, 0, NO_SECRETS).filter(
    ({ cause }) => cause === 1,
  );
  expect(steps.map(({ lane }) => lane).join(' ')).toBe(
    'move clicked face faces won status turn cue',
  );
});

test('laying the mines is put down to the first reveal', () => {
  const { game, play } = clocked({ columns: 3, rows: 1, mines: 1 });
  const trace = new Trace(game.record);
  const following = trace.follow(game);
  [mark(2), reveal(0)].forEach(play);
  following.unsubscribe();
  expect(
    trace.emissions.filter(({ lane, cause }) => lane === 'content' && cause === 2),
  ).toHaveLength(3);
});

test('history is bounded, and what is left of it can still be visited', () => {
  const { game, play } = onLayout(['.*.']);
  const trace = new Trace(game.record);
  const following = trace.follow(game);
  expect(trace.isCut).toBe(false);
  for (let move = 0; move <= 6000; move++) play(mark(1));
  following.unsubscribe();
  expect(trace.isCut).toBe(true);
  expect(trace.emissions.length).toBeLessThanOrEqual(HISTORY + 30);

  const oldest = trace.emissions.find(({ lane }) => lane === 'face');
  const timeline = new Timeline(game.record);
  timeline.show(oldest.moment);
  expect(timeline.cells[1].face).toBe(oldest.value);
});

test('the presses of a replay file come before the moves that they made', () => {
  const { game } = onLayout(['.*.'], [reveal(0), mark(1)]);
  const presses = [
    { kind: 'left-down', cell: 0, at: 0, movesBefore: 0 },
    { kind: 'left-up', cell: 0, at: 0, movesBefore: 0 },
    { kind: 'right-down', cell: 1, at: 700, movesBefore: 1 },
  ];
  const inputs = new Trace(game.record, presses).emissions.filter(
    ({ lane }) => lane === 'press' || lane === 'move',
  );
  expect(inputs.map(({ value }) => value.kind).join(' ')).toBe(
    'left-down left-up reveal right-down mark',
  );
});

test('the seconds of the past are read off its moves, each of them once', () => {
  const { game } = onLayout(['.*.'], [reveal(0), mark(1), mark(1), { ...reveal(2), wait: 4000 }]);
  const seconds = new Trace(game.record).emissions.filter(({ lane }) => lane === 'seconds');
  expect(seconds.map(({ value, moment }) => [value, moment.at])).toEqual([
    [0, 0],
    [1, 1400],
    [5, 5400],
  ]);
});
