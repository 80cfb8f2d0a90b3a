import fc from 'fast-check';
import { filter, skip } from 'rxjs';
import { expect, onTestFinished, test, vi } from 'vitest';
import { lanesWith } from '../../../src/model/inspector/lanes.ts';
import { graphOf } from '../../../src/model/inspector/map.ts';
import { edgesOf, muted, routeOf, routeOfMove } from '../../../src/model/inspector/route.ts';
import { NO_SECRETS, stepsOf } from '../../../src/model/inspector/steps.ts';
import { signalsOf } from '../../../src/model/inspector/taps.ts';
import { Trace } from '../../../src/model/inspector/trace.ts';
import { lossOf, winOf } from '../../../src/model/outcome.ts';
import { Watcher } from '../../../src/model/shared/watcher.ts';
import { textOf } from '../../../src/view/inspector/source.ts';
import { mark, pause, resume, reveal } from '../../support/games.ts';
import { anyGame, clocked, onLayout } from './games.ts';

const answer = (name, cause) => ({ lane: 'watched', value: { name }, cause });
const { nodes, edges } = graphOf(lanesWith(['phrase$', 'own$']), [answer('own$', 1)]);
const DRAWN = edges.map(({ id }) => id);
/** The lanes that show whether a node has emitted. */
const LANES_OF = { end: ['won', 'lost'], face: ['face'] };
const TRACED = [
  'move',
  'content',
  'mark',
  'outcome',
  'clicked',
  'face',
  'end',
  'minesLeft',
  'turn',
];

function traced({ game, play }, moves, afterEach = () => {}) {
  const trace = new Trace(game.record);
  const watcher = new Watcher();
  const following = trace.follow(game);
  following.add(signalsOf(watcher).subscribe((signal) => trace.add(signal)));
  for (const name of ['phrase$', 'own$'])
    following.add(watcher.watch(name, game.turn$).subscribe());
  trace.add({ lane: 'game', value: 1 });
  for (const move of moves) {
    if ('cell' in move) trace.add({ lane: 'press', value: { kind: 'left-up', cell: move.cell } });
    play(move);
    afterEach();
  }
  following.unsubscribe();
  return trace.emissions;
}

test('every emission travels along drawn edges, and only through streams that did emit', () => {
  const travels = ({ setup, seed, moves, chosen }) => {
    const emissions = traced(clocked(setup, seed), moves);
    const steps = stepsOf(emissions, chosen, NO_SECRETS);
    for (const step of steps.filter(({ cause }) => cause !== 0)) {
      const route = routeOf(step, steps);
      expect(edgesOf(route).filter((edge) => !DRAWN.includes(edge))).toEqual([]);
      expect(edgesOf(route).some((edge) => edge.split('>').includes(route.at))).toBe(true);
      if (!step.cause) continue;
      const isHeard = (node) =>
        emissions.some(
          ({ lane, cause, owner }) =>
            cause === step.cause &&
            (LANES_OF[node] ?? [node]).includes(lane) &&
            (owner === undefined || step.owner === undefined || owner === step.owner),
        );
      // A cell that the end reveals was not itself clicked: the click on its route is another's.
      const isOthers = (node) => node === 'clicked' && route.paths.flat().includes('outcome');
      const claimed = route.paths.flat().filter((node) => TRACED.includes(node) && !isOthers(node));
      expect(claimed.filter((node) => !isHeard(node))).toEqual([]);
    }
  };
  fc.assert(fc.property(anyGame, travels), { numRuns: 25 });
});

test('every edge is travelled', () => {
  vi.useFakeTimers();
  onTestFinished(() => vi.useRealTimers());
  const moves = [reveal(0), mark(1), pause, resume, reveal(2)];
  const games = [onLayout(['.*.']), clocked({ columns: 3, rows: 1, mines: 1 })];
  const travelled = games.flatMap((table) => {
    const steps = stepsOf(
      traced(table, moves, () => vi.advanceTimersByTime(300)),
      1,
      NO_SECRETS,
    );
    return steps.flatMap((step) => edgesOf(routeOf(step, steps)));
  });
  expect(new Set(travelled)).toEqual(new Set(DRAWN));
});

test.each([
  ['a win', ['...*.'], [reveal(4), reveal(0)]],
  ['a loss', ['...*.'], [reveal(0), reveal(3)]],
])(
  'in %s, a click leaves the tree on the map just when it does in the game',
  (_, layout, moves) => {
    const table = onLayout(layout);
    const { cells } = table.game;
    const [clicked, passed] = [[], []];
    cells.forEach(({ clicked$ }, cell) =>
      clicked$.pipe(skip(1)).subscribe(() => clicked.push(cell)),
    );
    for (const tree$ of [winOf(cells), lossOf(cells)]) {
      tree$.pipe(filter(Boolean)).subscribe(() => passed.push(clicked.at(-1)));
    }
    const steps = stepsOf(traced(table, moves), 0, NO_SECRETS);
    const held = steps.filter((step) =>
      routeOf(step, steps).stops.some(({ why }) => why === 'not-settled'),
    );
    expect(passed).toHaveLength(1);
    expect([...new Set(held.map(({ owner }) => owner))]).toEqual(passed);
  },
);

test('a wasted click is stopped by the rules, and reaches no cell', () => {
  const steps = stepsOf(traced(onLayout(['.*.']), [reveal(0), reveal(0)]), 0, NO_SECRETS);
  const route = routeOfMove(
    steps.findLast(({ lane }) => lane === 'turn'),
    steps,
  );
  expect(route.stops).toContainEqual({ node: 'effect', why: 'rules' });
  expect(route.paths.flat()).not.toContain('cellView');
});

test('a watched stream that answers no move is on the map, and not joined to turn$', () => {
  const graph = graphOf(lanesWith(['beat$']), [answer('beat$', null)]);
  expect(graph.nodes.map(({ name }) => name)).toContain('beat$');
  expect(graph.edges.filter(({ to }) => to === 'watched beat$')).toEqual([]);
});

test('while the sound is off, a cue is stopped short of Tone.js', () => {
  const steps = stepsOf(traced(onLayout(['.*.']), [reveal(0)]), 0, NO_SECRETS);
  const turn = steps.findLast(({ lane }) => lane === 'turn');
  const route = routeOfMove(turn, steps);
  expect(edgesOf(route)).toContain('cue>synth');
  expect(edgesOf(muted(route))).toEqual(edgesOf(route).filter((edge) => edge !== 'cue>synth'));
  expect(muted(route).stops).toContainEqual({ node: 'cue', why: 'muted' });
});

test.each(edges.filter(({ label }) => label !== 'watch'))(
  '$id: the source says $label',
  ({ from, to, label }) => {
    // The scoreboard's view subscribes on behalf of the controller that binds it.
    const ends = nodes.filter(
      ({ id }) => [from, to].includes(id) || (to === 'mount' && id === 'scoreboard'),
    );
    expect(ends.map(({ source }) => textOf(source)).join()).toMatch(new RegExp(`\\b${label}\\b`));
  },
);
