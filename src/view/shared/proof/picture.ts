import { map, type Observable, type Subscription } from 'rxjs';
import { bindAll } from '../../../model/binding.ts';
import { counted } from '../../../model/shared/words.ts';
import type { ProofStep } from '../../../model/solver/proof/step.ts';
import type { BoardView } from '../../board.ts';
import { bindCellAttribute } from '../slots.ts';
import './picture.css';

/** The cell that a message is about. */
export interface MarkedCell {
  readonly cell: number;
  readonly is: 'safe' | 'mine' | 'guess';
}

interface Drawing extends ProofStep {
  readonly answer?: MarkedCell;
  readonly letters: ReadonlyMap<number, string>;
}

const ATTRIBUTES = [
  'data-hint',
  'data-lit',
  'data-answer',
  'data-letter',
  'data-count',
  'data-shading',
  'data-supposed',
  // The chances have `aria-description`. A title is a description too, and a mouse can read it.
  'title',
] as const;

type Marks = Partial<Record<(typeof ATTRIBUTES)[number], string>>;

/** Draws one picture of a proof at a time on the board's cells. picture.css gives the look. */
export function bindPicture(board: BoardView, drawing$: Observable<Drawing>): Subscription {
  const marks$ = drawing$.pipe(map(marksOf));
  const cellsWith = (name: keyof Marks, marks: Map<number, Marks>): Map<number, string> =>
    new Map([...marks].flatMap(([cell, { [name]: value }]) => (value ? [[cell, value]] : [])));
  return bindAll(
    ...ATTRIBUTES.map((name) =>
      bindCellAttribute(board, name, marks$.pipe(map((marks) => cellsWith(name, marks)))),
    ),
    // What is in view stays put. The step's own cells come last, since they matter most.
    marks$.subscribe((marks) => {
      for (const [cell] of [...cellsWith('data-answer', marks), ...cellsWith('data-lit', marks)])
        board.elementOf(cell)?.scrollIntoView({ block: 'nearest', inline: 'nearest' });
    }),
  );
}

function marksOf({
  numbers,
  groups,
  known,
  answer,
  letters,
  sentence,
}: Drawing): Map<number, Marks> {
  const marks = new Map<number, Marks>();
  const mark = (cell: number, more: Marks): unknown =>
    marks.set(cell, { ...marks.get(cell), ...more });

  for (const { cell, number, needs } of numbers) {
    const letter = letters.get(cell);
    const title = `${letter}: needs ${counted(needs, needs < number ? 'more mine' : 'mine')}`;
    mark(cell, { 'data-hint': 'clue', 'data-lit': 'clue', 'data-letter': letter, title });
    if (needs < number) mark(cell, { 'data-count': String(needs) });
  }
  for (const [index, { cells, holds }] of groups.entries()) {
    const title = `One of ${counted(cells.length, 'cell')}. Mines in them: ${holds}`;
    const shading = { 'data-lit': 'shared', 'data-shading': String(index % 4) };
    for (const cell of cells) mark(cell, { 'data-hint': 'shared', ...shading, title });
    const bare = cells.filter(
      (cell) => cell !== answer?.cell && known.every((fact) => fact.cell !== cell),
    );
    mark(bare[Math.floor((bare.length - 1) / 2)] ?? cells[0]!, { 'data-count': holds });
  }
  for (const { cell, isMine, isSupposed } of known) {
    const is = isMine ? 'mine' : 'safe';
    // `data-hint` says only what is true.
    if (isSupposed) mark(cell, { 'data-supposed': is, title: `Supposed: ${is}` });
    else mark(cell, { 'data-hint': is, title: `Proved: ${is}` });
  }
  // The covered cells that the sentence speaks of.
  for (const part of sentence)
    if (typeof part === 'object' && 'as' in part && ['mine', 'safe'].includes(part.as))
      for (const cell of part.cells) mark(cell, { 'data-lit': 'found' });
  if (answer) mark(answer.cell, { 'data-answer': answer.is });
  if (answer && answer.is !== 'guess') mark(answer.cell, { 'data-hint': answer.is });
  return marks;
}
