// Where each part of the map is drawn. Values come down on the left, and go up on the right.
import type { Edge, Graph } from '../../model/inspector/map.ts';

export type Point = readonly [x: number, y: number];
export type Box = readonly [x: number, y: number, width: number, height: number];

export const WIDTH = 776;
export const NODE = { width: 104, height: 26 };

const [A, B, C, D, E, F] = [76, 206, 330, 454, 574, 702];
const [VIEW, CONTROLLER, ROW] = [40, 108, 34];
/** The features hang on one line from `turn$`. Sound has its own, for its operator's sake. */
const BUS = (E + F) / 2;

export interface Layout {
  readonly height: number;
  readonly bands: Readonly<Record<string, Box>>;
  readonly triads: Readonly<Record<string, Box>>;
  readonly placeOf: (node: string) => Point;
  readonly lineOf: (edge: Edge) => { points: readonly Point[]; label: Point | null };
}

export function layoutOf({ nodes }: Graph): Layout {
  const features = [
    ...new Set([
      'watched phrase$',
      'cue',
      'saves',
      ...nodes.map(({ id }) => id).filter((id) => id.startsWith('watched ')),
    ]),
  ];
  const top = CONTROLLER + Math.ceil(features.length / 2) * ROW - 12;
  const [first, second, third, last, under] = [50, 110, 170, 228, 262].map((y) => top + y) as [
    number,
    number,
    number,
    number,
    number,
  ];
  const places: Readonly<Record<string, Point>> = {
    event: [A, VIEW],
    cellView: [B, VIEW],
    boardView: [C, VIEW],
    scoreboard: [D, VIEW],
    announcement: [E, VIEW],
    synth: [F, VIEW],
    gesture: [A, CONTROLLER],
    cell: [B, CONTROLLER],
    board: [C, CONTROLLER],
    mount: [D, CONTROLLER],
    ...Object.fromEntries(
      features.map((id, index) => [
        id,
        [index % 2 ? F : E, CONTROLLER + Math.floor(index / 2) * ROW],
      ]),
    ),
    move: [A, first],
    effect: [A, third],
    face: [B, first - 26],
    content: [B, first + 30],
    mark: [B, first + 60],
    outcome: [B, first + 90],
    clicked: [B, third],
    tree: [B, last],
    settled: [C + 20, last],
    end: [C + 20, third],
    status: [C, first],
    interval: [D + 20, third],
    ticks: [D + 20, second],
    seconds: [D, first],
    minesLeft: [E, first],
    game: [F, first],
    turn: [F - 24, third],
  };
  const placeOf = (node: string): Point => places[node] ?? [0, 0];
  const [w, h] = [NODE.width / 2, NODE.height / 2];
  const toFace = (y: number): Point[] => [
    [B + w, y],
    [B + w + 9, y],
    [B + w + 9, first + 4],
    [B + 30, first + 4],
    [B + 30, first - 26 + h],
  ];
  const fromEffect = (x: number, y: number): Point[] => [
    [A, third + h],
    [A, under],
    [x, under],
    [x, y + h],
  ];

  /** The edges that are no straight line: their points, and then their label's place. */
  const bent: Readonly<Record<string, readonly [readonly Point[], Point | null]>> = {
    'move>content': [
      [
        [A + 36, first + h],
        [A + 36, first + 30],
        [B - w, first + 30],
      ],
      [A + 52, first + 22],
    ],
    'move>effect': [
      [
        [A - 16, first + h],
        [A - 16, third - h],
      ],
      [A - 16, first + 44],
    ],
    'effect>mark': [
      [
        [A + 20, third - h],
        [A + 20, first + 60],
        [B - w, first + 60],
      ],
      [A + 36, first + 76],
    ],
    'effect>clicked': [
      [
        [A + w, third],
        [B - w, third],
      ],
      [A + w + 4, third + 22],
    ],
    'mark>face': [toFace(first + 60), [B - 18, first + 2]],
    'outcome>face': [toFace(first + 90), null],
    'clicked>face': [toFace(third), null],
    'tree>settled': [
      [
        [B + w, last],
        [C + 20 - w, last],
      ],
      [B + w + 20, last + 21],
    ],
    'settled>outcome': [
      [
        [C - 18, last - h],
        [C - 18, last - 28],
        [B + w + 22, last - 28],
        [B + w + 22, first + 97],
        [B + w, first + 97],
      ],
      [C - 30, last - 34],
    ],
    'end>status': [
      [
        [C, third - h],
        [C, first + h],
      ],
      [C + 6, second + 26],
    ],
    'effect>status': [
      [
        [A, third + h],
        [A, under],
        [C + 82, under],
        [C + 82, second],
        [C + 24, second],
        [C + 24, first + h],
      ],
      [C + 52, second - 1],
    ],
    'status>interval': [
      [
        [C + 42, first + h],
        [C + 42, first + 26],
        [C + 87, first + 26],
        [C + 87, second + 30],
        [D - 14, second + 30],
        [D - 14, third - h],
      ],
      [C + 76, first + 36],
    ],
    'ticks>seconds': [
      [
        [D + 20, second - h],
        [D + 20, first + h],
      ],
      [D + 20, first + 32],
    ],
    'interval>ticks': [
      [
        [D + 34, third - h],
        [D + 34, second + h],
      ],
      [D + 34, second + 32],
    ],
    'seconds>mount': [
      [
        [D - 24, first - h],
        [D - 24, CONTROLLER + h],
      ],
      [D - 30, top + 14],
    ],
    'effect>minesLeft': [fromEffect(E, first), [E, second]],
    'minesLeft>mount': [
      [
        [E, first - h],
        [E, top + 25],
        [D + 14, top + 25],
        [D + 14, CONTROLLER + h],
      ],
      [D + 70, top + 25],
    ],
    'game>mount': [
      [
        [F, first - h],
        [F, top + 10],
        [D + 36, top + 10],
        [D + 36, CONTROLLER + h],
      ],
      [F, top + 18],
    ],
    'turn>cue': [
      [
        [F - 24 + w, third],
        [F + w + 14, third],
        [F + w + 14, CONTROLLER],
        [F + w, CONTROLLER],
      ],
      [F + w - 2, third - 20],
    ],
    'effect>turn': [fromEffect(F - 24, third), [F - 24, last]],
  };

  const lineOf: Layout['lineOf'] = ({ id, from, to }) => {
    const [[x1, y1], [x2, y2]] = [placeOf(from), placeOf(to)];
    if (from === 'turn' && to !== 'cue') {
      // At two heights, or the arrows to a pair of neighbours would read as one between them.
      const side = x2 < BUS ? -1 : 1;
      const points: Point[] = [
        [BUS, third - h],
        [BUS, y2 + 6 * side],
        [x2 - w * side, y2 + 6 * side],
      ];
      return { points, label: null };
    }
    const way = Math.sign(y2 - y1) * h;
    const [points, label] = bent[id] ?? [
      [
        [x1, y1 + way],
        [x2, y2 - way],
      ],
      [x1, (y1 + y2) / 2],
    ];
    return { points, label };
  };

  const [edge, height] = [(VIEW + CONTROLLER) / 2, under + 10];
  return {
    height,
    placeOf,
    lineOf,
    bands: {
      view: [0, 0, WIDTH, edge],
      controller: [0, edge, WIDTH, top - edge],
      model: [0, top, WIDTH, height - top],
    },
    triads: {
      'Board’s triad': [B - w - 10, 3, C - B + 2 * w + 34, last + 26],
      'Cell’s triad': [B - w - 5, 8, 2 * w + 21, third + 10],
    },
  };
}
