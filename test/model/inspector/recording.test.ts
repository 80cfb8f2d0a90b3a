import fc from 'fast-check';
import { expect, test } from 'vitest';
import { guarded, keyOf } from '../../../src/model/inspector/lanes.ts';
import { HISTORY } from '../../../src/model/inspector/recording.ts';
import { Timeline } from '../../../src/model/records/timeline.ts';
import { facesOf, mark, reveal } from '../../support/games.ts';
import { anyGame, clocked, onLayout } from './games.ts';
import { recorded } from './support.ts';

const inLanes = ({ lanes, events }, keys) =>
  events
    .map((event) => ({ ...event, ...event.note, key: keyOf(lanes[event.lane]) }))
    .filter(({ key, kind }) => kind === 'next' && keys.test(key ?? ''));

test('at each face and turn, the timeline shows what the views had been told', () => {
  const shows = ({ setup, seed, moves }) => {
    const { game, play } = clocked(setup, seed);
    const faces = facesOf(game).map(String);
    const trace = recorded(game, () => moves.forEach(play));
    const timeline = new Timeline(game.record);
    for (const { key, cell, value, moment, turn } of inLanes(trace, /^(face|turn)$/)) {
      if (key === 'face') faces[cell] = value;
      else expect(moment).toMatchObject({ status: turn.status, at: turn.move.at });
      timeline.show(moment);
      expect(facesOf(timeline).map(String)).toEqual(faces);
    }
    expect(facesOf(timeline)).toEqual(facesOf(game));
  };
  fc.assert(fc.property(anyGame, shows), { numRuns: 30 });
});

test('being traced changes no output of a game', () => {
  const outputsOf = ({ setup, seed, moves }, isTraced) => {
    const { game, play } = clocked(setup, seed);
    const outputs = [];
    const streams = [game.turn$, game.status$, game.minesLeft$, ...game.cells.map((c) => c.face$)];
    for (const output$ of streams) output$.subscribe((value) => outputs.push(value));
    if (isTraced) recorded(game, () => moves.forEach(play));
    else moves.forEach(play);
    return { outputs, record: game.record };
  };
  const isSame = (game) => void expect(outputsOf(game, true)).toEqual(outputsOf(game, false));
  fc.assert(fc.property(anyGame, isSame), { numRuns: 30 });
});

test('opening in mid-game gives the same lanes as being open from the start', () => {
  const moves = [
    reveal(0),
    mark(3),
    { kind: 'pause' },
    { kind: 'resume' },
    ...[4, 8, 9].map(reveal),
  ];
  const openedAfter = (count) => {
    const { game, play } = onLayout(['...*.', '.....'], moves.slice(0, count));
    const trace = recorded(game, () => moves.slice(count).forEach(play));
    // No timer ticks here, so only the replayed part has its seconds.
    return inLanes(trace, /^(?!seconds)./).map(({ key, value, cell, moves, moment }) => [
      key,
      value,
      cell,
      moves,
      moment,
    ]);
  };
  expect(openedAfter(0).length).toBeGreaterThan(40);
  for (const count of [1, 3, 7]) expect(openedAfter(count)).toEqual(openedAfter(0));
});

test('history is bounded, and what is left of it can still be visited', () => {
  const { game, play } = onLayout(['.*.']);
  const trace = recorded(game, () => Array(3000).fill(mark(1)).forEach(play));
  expect(trace.dropped).toBeGreaterThan(0);
  expect(trace.events.length).toBeLessThanOrEqual(HISTORY + 30);
  const [oldest] = inLanes(trace, /^face$/);
  const timeline = new Timeline(game.record);
  timeline.show(oldest.moment);
  expect(timeline.cells[1].face).toBe(oldest.value);
});

test('the past has the presses of a replay file, and the seconds that its moves tell', () => {
  const { game } = onLayout(['.*.'], [reveal(0), { ...mark(1), wait: 4000 }]);
  const presses = [
    { kind: 'left-up', cell: 0, movesBefore: 0 },
    { kind: 'right-down', cell: 1, movesBefore: 1 },
  ];
  const inputs = inLanes(recorded(game, undefined, presses), /^(press|move|seconds)$/);
  expect(inputs.map(({ value }) => /'(.+)'/.exec(value)?.[1] ?? value).join(' ')).toBe(
    'left-up reveal 4 right-down mark',
  );
});

test('two counted games that look the same have the same trace, even where a group of the tree fills', () => {
  // Mines wall the first row off. Its safe cells come first in the groups of sixteen.
  const seen = (hiddenRow, showsHidden = false) => {
    const { game, play } = onLayout([hiddenRow, '*'.repeat(20), '.'.repeat(20), '.'.repeat(20)]);
    const trace = recorded(game, () => [60, 0, 1].map(reveal).forEach(play));
    const { lanes, events } = guarded(trace, game, showsHidden);
    const indexOf = (id) => events.findIndex((event) => event.id === id);
    return events.map(({ lane, kind, value, note, cause }) => [
      lanes[lane].place,
      kind,
      value,
      note.cell,
      indexOf(cause),
    ]);
  };
  const [one, other] = ['...****.............', '................****'];
  expect(seen(one)).toEqual(seen(other));
  expect(seen(one, true)).not.toEqual(seen(other, true));
});

test('content is shown once the cell is open or the game is over, and a pause hides the clues', () => {
  const { game, play } = onLayout(['.*.'], [reveal(0)]);
  const shown = (keys) =>
    inLanes(guarded(recorded(game), game, false), keys).map(({ value }) => value);
  expect(shown(/^content$/)).toEqual(['1', 'hidden', 'hidden']);
  play({ kind: 'pause' });
  expect(shown(/^(content|face)$/)).toEqual(Array(4).fill('hidden'));
  [{ kind: 'resume' }, reveal(1)].forEach(play);
  expect(shown(/^content$/)).toEqual(['1', 'mine', '1']);
});
