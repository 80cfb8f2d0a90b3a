// The running game as a graph. test/model/inspector/map.test.ts holds it to the code.
import { laneKeyOf, LANES, type LaneEntry, type Source } from './lanes.ts';
import type { Step } from './steps.ts';

export interface MapNode {
  readonly id: string;
  readonly name: string;
  readonly layer: 'model' | 'view' | 'controller';
  /** Null for a watched stream, whose file the page cannot know. */
  readonly source: Source | null;
}

export interface Edge {
  readonly id: string;
  readonly from: string;
  readonly to: string;
  /** The operator or the call that carries a value along it. */
  readonly label: string;
}

export interface Graph {
  readonly nodes: readonly MapNode[];
  readonly edges: readonly Edge[];
}

const node =
  (layer: MapNode['layer']) =>
  (id: string, name: string, ...source: Source): MapNode => ({ id, name, layer, source });
const [model, view, controller] = [node('model'), node('view'), node('controller')];
const lane = (id: keyof typeof LANES): MapNode => ({ id, layer: 'model', ...LANES[id] });

const NODES: readonly MapNode[] = [
  view('event', 'DOM event', 'view/input/mouse.ts', 'export function pressesOn('),
  controller(
    'gesture',
    'gesture',
    'controller/input/mount.ts',
    'const press$',
    'const pressed$',
    'const finger$',
    'return bindAll(',
  ),
  lane('move'),
  model('effect', 'effect', 'model/game.ts', '#take(', '#effectOf(', '#refusalOf('),
  ...(['content', 'mark', 'outcome', 'clicked', 'face'] as const).map(lane),
  controller('cell', 'cell', 'controller/cell.ts', 'export class CellController'),
  view('cellView', 'cell element', 'view/cell.ts', 'bind(', '#paint('),
  model(
    'tree',
    'tree',
    'model/outcome.ts',
    'export function winOf(',
    'export function combineInTree(',
  ),
  model('settled', 'settled', 'model/outcome.ts', 'export function outcomeOf('),
  model(
    'end',
    'won$ lost$',
    'model/board.ts',
    'readonly won$',
    'readonly lost$',
    'constructor(',
    '#endsIn(',
  ),
  lane('status'),
  controller('board', 'board', 'controller/board.ts', 'show('),
  view('boardView', 'board element', 'view/board.ts', 'showStatus('),
  ...(['interval', 'ticks', 'seconds', 'minesLeft', 'game'] as const).map(lane),
  controller('mount', 'mountGame', 'controller/game.ts', 'export function mountGame('),
  view('scoreboard', 'scoreboard', 'view/scoreboard.ts', 'export function bindScoreboard('),
  lane('turn'),
  controller(
    'watched phrase$',
    'speech',
    'controller/speech/mount.ts',
    'export function mountSpeech(',
  ),
  view('announcement', 'live region', 'view/shared/messages.ts', 'announce('),
  controller('cue', 'sound', 'controller/sound/mount.ts', 'export function mountSound('),
  view('synth', 'Tone.js', 'view/sound/synth.ts', 'cue('),
  controller('saves', 'saves', 'model/saves/saves.ts', 'export function savesOf('),
];

const EDGES = [
  'event gesture fromEvent',
  'gesture move play',
  'move effect effectOf',
  'move content lay',
  'effect mark setMark',
  'effect clicked click',
  'mark face combineLatest',
  'clicked face combineLatest',
  'outcome face combineLatest',
  'face cell bind',
  'cell cellView subscribe',
  'clicked tree combineLatest',
  'tree settled sample',
  'settled outcome end',
  'settled end map',
  'end status withLatestFrom',
  'effect status scan',
  'status board subscribe',
  'board boardView showStatus',
  'status interval switchMap',
  'interval ticks ticksOf',
  'ticks seconds map',
  'seconds mount subscribe',
  'effect minesLeft scan',
  'minesLeft mount subscribe',
  'mount scoreboard bindScoreboard',
  'game mount bindLatest',
  'effect turn next',
  'turn cue cuesOf',
  'cue synth subscribe',
  'turn saves merge',
].map((line) => edgeOf(...(line.split(' ') as [string, string, string])));

function edgeOf(from: string, to: string, label: string): Edge {
  return { id: `${from}>${to}`, from, to, label };
}

/** The map, with a node for each watched stream. One that answers moves hangs on `turn$`. */
export function graphOf(lanes: readonly LaneEntry[], steps: readonly Step[]): Graph {
  const answersMoves = ({ key }: LaneEntry): boolean =>
    steps.some((step) => step.cause && laneKeyOf(step) === key);
  const own = lanes.filter(
    ({ key, group }) => group === 'Watched' && !NODES.some(({ id }) => id === key),
  );
  return {
    nodes: [
      ...NODES,
      ...own.map(({ key, name }): MapNode => ({
        id: key,
        name,
        layer: 'controller',
        source: null,
      })),
    ],
    edges: [
      ...EDGES,
      edgeOf('turn', 'watched phrase$', 'switchMap'),
      edgeOf('watched phrase$', 'announcement', 'announce'),
      ...own.filter(answersMoves).map(({ key }) => edgeOf('turn', key, 'watch')),
    ],
  };
}
