import type { Turn } from '../turn.ts';
import { laneKeyOf } from './lanes.ts';
import type { Step } from './steps.ts';

/** Why a value goes no further than a node. */
export type Stop =
  | 'no-move'
  | 'rules'
  | 'content'
  | 'same-answer'
  | 'not-settled'
  | 'same-status'
  | 'cancelled'
  | 'same-second'
  | 'silent'
  | 'muted';

/** Where on the map a step came from, and where it went. */
export interface Route {
  /** The node that emitted. */
  readonly at: string;
  /** Each is a run of nodes, joined by edges. */
  readonly paths: readonly (readonly string[])[];
  readonly stops: readonly { readonly node: string; readonly why: Stop }[];
  /** The edges that a restart unsubscribed, and then made anew for the new game. */
  readonly released?: readonly string[];
}

const TO_CELL = ['face', 'cell', 'cellView'];
const TO_SCOREBOARD = ['mount', 'scoreboard'];
const TO_END = ['effect', 'clicked', 'tree', 'settled'];
const BINDINGS = ['face>cell', 'cell>cellView', 'status>board', 'seconds>mount', 'minesLeft>mount'];

export function edgesOf({ paths }: Route): string[] {
  return paths.flatMap((path) => path.slice(1).map((to, index) => `${path[index]}>${to}`));
}

/** The same route while the sound is off. */
export function muted(route: Route): Route {
  if (!route.paths.some((path) => path.includes('synth'))) return route;
  const paths = route.paths.map((path) => path.filter((node) => node !== 'synth'));
  return { ...route, paths, stops: [...route.stops, { node: 'cue', why: 'muted' }] };
}

/** The route of one step. `steps` are all of them, hidden lanes included. */
export function routeOf(step: Step, steps: readonly Step[]): Route {
  const family = step.cause ? steps.filter(({ cause }) => cause === step.cause) : [];
  return routeIn(step, family, steps);
}

/** All the ways that one move went. Nothing is still waiting for it to settle. */
export function routeOfMove(turn: Step, steps: readonly Step[]): Route {
  const family = steps.filter(({ cause }) => cause === turn.cause);
  // The cells of a flood all go the same way, except for the one that ends the game.
  const ends = family.filter(
    ({ lane }, index) =>
      lane !== family[index + 1]?.lane || lane !== family[index - 1]?.lane || lane !== 'faces',
  );
  const routes = ends.map((step) => routeIn(step, family, steps));
  const paths = routes.flatMap(({ paths }) => paths);
  const isPassed = (node: string): boolean =>
    paths.some((path) => path.slice(0, -1).includes(node));
  const stops = new Map(routes.flatMap(({ stops }) => stops).map((stop) => [stop.node, stop]));
  const left = [...stops.values()].filter(({ node, why }) => why === 'rules' || !isPassed(node));
  return { at: 'turn', paths, stops: left };
}

function routeIn(step: Step, family: readonly Step[], steps: readonly Step[]): Route {
  const turnStep = family.findLast(({ lane }) => lane === 'turn');
  const turn = turnStep?.lane === 'turn' ? turnStep.value : null;
  const own = ownRouteOf(step, turn, family, steps);
  const move = family.find(({ lane }) => lane === 'move');
  if (!move) {
    // A first value starts at its own stream, which has just been subscribed to.
    if (step.cause !== 0) return own;
    const paths = own.paths.map((path) => path.slice(Math.max(0, path.indexOf(own.at))));
    return { at: own.at, paths: paths.filter(([first]) => first === own.at), stops: [] };
  }
  const before = steps.findLast(({ id, lane }) => id < move.id && isInput(lane));
  const byHand = before && leadsTo(before, move) ? ['event', 'gesture'] : [];
  const start = [...byHand, 'move', ...(step.lane === 'content' ? [] : ['effect'])];
  return { ...own, paths: [start, ...own.paths] };
}

function ownRouteOf(
  step: Step,
  turn: Turn | null,
  family: readonly Step[],
  steps: readonly Step[],
): Route {
  const at = laneKeyOf(step);
  const has = (lane: Step['lane']): boolean => family.some((other) => other.lane === lane);
  const along = (...path: string[]): Route => ({ at, paths: [path], stops: [] });
  const stopped = (route: Route, node: string, why: Stop): Route => ({
    ...route,
    stops: [...route.stops, { node, why }],
  });

  switch (step.lane) {
    case 'game':
      return { ...along('game', ...TO_SCOREBOARD), released: BINDINGS };
    case 'press':
    case 'touch': {
      const next = steps.find(({ id, lane }) => id > step.id && isInput(lane));
      if (next && leadsTo(step, next))
        return { ...along('event', 'gesture', 'move'), at: 'gesture' };
      return stopped({ ...along('event', 'gesture'), at: 'gesture' }, 'gesture', 'no-move');
    }
    case 'move':
      return turn && 'reason' in turn.effect ? stopped(along(), 'effect', 'rules') : along();
    case 'content':
      return stopped(along('move', 'content'), 'content', 'content');
    case 'mark':
      return along('effect', 'mark', ...TO_CELL);
    case 'outcome':
      return along(...TO_END, 'outcome', ...TO_CELL);
    case 'clicked':
      return { at, ...clickOf(step, turn, family) };
    case 'face':
    case 'faces': {
      const { effect } = turn ?? {};
      const isOpened = effect?.kind === 'open' && effect.cells.includes(step.owner ?? -1);
      if (isOpened) return { at: 'face', ...clickOf(step, turn, family) };
      const from = effect?.kind === 'mark' ? ['effect', 'mark'] : [...TO_END, 'outcome'];
      return { ...along(...from, ...TO_CELL), at: 'face' };
    }
    case 'won':
    case 'lost':
      return { ...along(...TO_END, 'end', 'status'), at: 'end' };
    case 'status': {
      const ending = has('won') || has('lost') ? [[...TO_END, 'end', 'status']] : [];
      return { at, paths: [['effect', 'status', 'board', 'boardView'], ...ending], stops: [] };
    }
    case 'minesLeft':
      return along('effect', 'minesLeft', ...TO_SCOREBOARD);
    case 'interval': {
      const route = along('effect', 'status', 'interval');
      return step.value === 'subscribe' ? route : stopped(route, 'interval', 'cancelled');
    }
    case 'ticks':
      if (step.seconds === undefined)
        return stopped(along('interval', 'ticks', 'seconds'), 'seconds', 'same-second');
      return along('interval', 'ticks', 'seconds', ...TO_SCOREBOARD);
    case 'seconds':
      return along('interval', 'ticks', 'seconds', ...TO_SCOREBOARD);
    case 'turn': {
      let route: Route = {
        at,
        paths: [
          ['effect', 'turn', 'saves'],
          ['turn', 'cue'],
          ['effect', 'status'],
        ],
        stops: [],
      };
      if (!has('status')) route = stopped(route, 'status', 'same-status');
      return has('cue') ? route : stopped(route, 'cue', 'silent');
    }
    case 'cue':
      return along('effect', 'turn', 'cue', 'synth');
    case 'watched':
      return along(
        ...(step.cause ? ['effect', 'turn'] : []),
        at,
        ...(step.value.name === 'phrase$' ? ['announcement'] : []),
      );
  }
}

/** An opened cell is painted, and climbs the tree only if it changes the tree's answer. */
function clickOf({ owner }: Step, turn: Turn | null, family: readonly Step[]): Omit<Route, 'at'> {
  const opened = turn?.effect.kind === 'open' ? turn.effect.cells : [];
  const firstMine = family.find(({ value }) => value === 'mine-hit')?.owner;
  const decides = owner === (turn?.status === 'won' ? opened.at(-1) : firstMine);
  const toCell = ['effect', 'clicked', ...TO_CELL];
  return decides
    ? { paths: [toCell, TO_END], stops: [{ node: 'settled', why: 'not-settled' }] }
    : { paths: [toCell, ['clicked', 'tree']], stops: [{ node: 'tree', why: 'same-answer' }] };
}

function isInput(lane: Step['lane']): boolean {
  return lane === 'press' || lane === 'touch' || lane === 'move';
}

function leadsTo(input: Step, move: Step): boolean {
  const isPointer = input.lane === 'press' || input.lane === 'touch';
  return (
    isPointer &&
    move.lane === 'move' &&
    'cell' in move.value &&
    move.value.cell === input.value.cell
  );
}
