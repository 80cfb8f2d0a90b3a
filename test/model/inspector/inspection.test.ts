import { BehaviorSubject, Subject } from 'rxjs';
import { expect, test } from 'vitest';
import { inspectionOf } from '../../../src/model/inspector/inspection.ts';
import { lanesWith } from '../../../src/model/inspector/lanes.ts';
import { mark, reveal } from '../../support/games.ts';
import { onLayout } from './games.ts';
import { recorded } from './support.ts';

/** A test of the inspector, opened after these moves. */
const inspecting = (moves, context, check) => () => {
  const { game, play } = onLayout(['.*..*.'], moves);
  recorded(game, (recording) => {
    const events = new Subject();
    const contexts = new BehaviorSubject({
      played: Infinity,
      shownLanes: lanesWith([]),
      files: {},
      ...context,
    });
    const states = [];
    inspectionOf({ recording, game }, events, contexts).subscribe((state) => states.push(state));
    const state = () => (contexts.next(contexts.value), states.at(-1));
    const where = () => {
      const { rowsOfSteps, place, event, isLive } = state();
      return isLive ? 'live' : `${rowsOfSteps[place][0].name} ${event.note.moves}`;
    };
    const send = (kind, more) => (events.next({ kind, ...more }), where());
    check({ send, states, state, where, play, events });
  });
};
const TWO = [reveal(0), mark(1)];

test(
  'no state is made for a move, nor for an event that changes nothing',
  inspecting([reveal(0)], {}, ({ events, states, play }) => {
    play(mark(1));
    for (const kind of ['live', 'close-test']) events.next({ kind });
    expect(states).toHaveLength(1);
  }),
);

test(
  'the cursor goes one emission at a time, and past the last one is live',
  inspecting(TWO, {}, ({ send }) => {
    const visited = [-1, -1, 1, 1].map((by) => send('cursor', { by }));
    expect(visited).toEqual(['minesLeft$ 2', 'face$ 2', 'minesLeft$ 2', 'turn$ 2']);
    expect(send('cursor', { by: 1 })).toBe('live');
  }),
);

test(
  'a hidden lane is stepped over, and a shown one can be stepped into',
  inspecting(
    TWO,
    { shownLanes: lanesWith([]).filter(({ key }) => /^(move|face)$/.test(key)) },
    ({ send }) => {
      expect(send('cursor', { by: -1 })).toBe('move$ 2');
      expect([send('into'), send('cursor', { by: 1 })]).toEqual(['combineLatest 2', 'map 2']);
    },
  ),
);

test(
  'while live a long game has only its last steps, yet the slider reaches every move',
  inspecting([reveal(0), ...Array(200).fill(mark(1))], {}, ({ send, state }) => {
    const live = state().steps;
    expect(live.map(({ value }) => value)).toContain('playing');
    expect([56, 201, 0].map((to) => send('cursor', { to }))).toEqual([
      'turn$ 56',
      'turn$ 201',
      'status$ 0',
    ]);
    expect(state().steps.length).toBeGreaterThan(5 * live.length);
    expect(send('cursor', { to: 202 })).toBe('live');
  }),
);

test(
  'it jumps from move to move, and stops at the start',
  inspecting(TWO, {}, ({ send }) => {
    const visited = [-1, -1, -1, -1, 1, 1, 1].map((by) => send('jump', { by }));
    expect(visited.join()).toBe('move$ 2,move$ 1,status$ 0,status$ 0,move$ 1,move$ 2,live');
  }),
);

test(
  'the cursor and the cell stay put while the game goes on',
  inspecting([reveal(0)], {}, ({ send, state, play, where }) => {
    send('jump', { by: -1 });
    play(mark(4));
    expect([where(), state().cell]).toEqual(['move$ 1', 0]);
    send('live');
    expect(state().cell).toBe(4);
  }),
);

test(
  'a cell that was chosen no longer follows the moves',
  inspecting([reveal(0)], {}, ({ send, state, play }) => {
    const content = () => state().steps.find(({ note }) => note.cell === 4).value;
    send('choose', { point: { column: 4, row: 0 } });
    play(mark(1));
    expect([state().cell, content()]).toEqual([4, 'hidden']);
    send('show-hidden', { isOn: true });
    expect(content()).toBe('mine');
  }),
);

test(
  'in a replay, live is the last move that has been played',
  inspecting([...TWO, mark(4)], { played: 2 }, ({ state }) => {
    const { event, cell } = state();
    expect([event.note.turn.move.kind, event.note.moves, cell]).toEqual(['mark', 2, 1]);
  }),
);
