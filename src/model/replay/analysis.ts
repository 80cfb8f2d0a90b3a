import type { Outcome } from '../cell.ts';
import type { Contents } from '../formats/file.ts';
import type { Replay } from '../formats/replay.ts';
import { neighboursOf } from '../grid.ts';
import { fieldOf, type Field, type Layout } from '../minefield.ts';
import {
  anatomyOf,
  bbbvOf,
  clicksOf,
  solvedBbbvOf,
  type Anatomy,
  type Clicks,
} from '../records/measures.ts';
import { replay } from '../records/replay.ts';
import { isOver } from '../status.ts';
import { ziniOf } from './zini.ts';

// `marblesweeper analyse --json` prints these as they are, so their keys are public.

export interface BoardMeasures extends Field {
  readonly layout: Layout;
  readonly bbbv: number;
  readonly openings: number;
  readonly islands: number;
  readonly zini: number;
}

export interface GameMeasures extends Clicks {
  readonly outcome: Outcome | 'unfinished';
  /** Left out for an unfinished game. */
  readonly timeMs?: number;
  readonly solvedBbbv: number;
}

export type Analysis = BoardMeasures | (BoardMeasures & GameMeasures);

export function analysisOf(contents: Contents): Analysis {
  if (!('record' in contents)) return measureBoard(contents.layout);
  return { ...measureBoard(contents.record.layout), ...measureGame(contents) };
}

export function measureBoard(layout: Layout): BoardMeasures {
  const anatomy = anatomyOf(layout);
  return {
    ...fieldOf(layout),
    layout,
    bbbv: bbbvOf(anatomy),
    openings: anatomy.openings.length,
    islands: islandsOf(anatomy).length,
    zini: ziniOf(anatomy),
  };
}

function measureGame({ record, timeMs }: Replay): GameMeasures {
  const { board, status } = replay(record);
  return {
    outcome: isOver(status) ? status : 'unfinished',
    ...(timeMs !== null && { timeMs }),
    solvedBbbv: solvedBbbvOf(anatomyOf(record.layout), (cell) => board.cell(cell).clicked),
    ...clicksOf(record.moves),
  };
}

/** The groups of touching lone cells: the parts of the board that no opening helps with. */
export function islandsOf({ size, loneCells }: Anatomy): number[][] {
  const unvisited = new Set(loneCells);
  const islands: number[][] = [];
  for (const first of unvisited) {
    const island = [first];
    unvisited.delete(first);
    for (const cell of island) {
      island.push(...neighboursOf(size, cell).filter((other) => unvisited.delete(other)));
    }
    islands.push(island);
  }
  return islands;
}
