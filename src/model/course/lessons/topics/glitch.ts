import { combineLatest, map, of } from 'rxjs';
import { lossOf, outcomeOf, winOf } from '../../../outcome.ts';
import { cellsOf } from '../inputs.ts';
import type { Lesson } from '../lesson.ts';

const layout = ['..*'];
const outcomes = { n: null, w: 'won', l: 'lost' };

export const glitch: Lesson = {
  name: 'glitch',
  title: 'The combineLatest glitch, and its cure',
  text: [
    'One move writes many cells, one after another, and `combineLatest` emits after each write. So it reports states that were never meant to be seen. Here we write to the cells ourselves: one move opens `b`, the last safe cell, and then `c`, a mine. `glitchy$` announces a win, and then takes it back.',
    'The cure is to say when a move is complete. The board emits on `settled$` after its last write, and `outcomeOf` lets the answer through only then, with `sample`.',
  ],
  challenge: {
    question: 'If `settled$` emitted between the two writes, what would `outcome$` say first?',
    choices: ['Won', 'Lost'],
    right: 0,
    task: 'Bring the false win back: add an `s` to `settled$`, between the `b` and the `c`.',
    goal: { outcome$: /w.*l/ },
    answer: { settled$: '----s---s---s--' },
    reason:
      'sample lets through whatever is latest. The cure works only because the board never signals in the middle of a move.',
  },
  quote: {
    file: 'src/model/outcome.ts',
    code: 'switchMap((cells) => combineLatest({ won: winOf(cells), lost: lossOf(cells) })),\nsample(settled$),',
  },
  layout,
  given: `
    write$     --a----b--c----
    settled$   ----s-------s--
  `,
  expected: `
    glitchy$   n------w--l----
    outcome$   ----n-------l--
  `,
  letters: {
    write$: cellsOf(layout),
    settled$: { s: 'settled' },
    glitchy$: outcomes,
    outcome$: outcomes,
  },
  streams({ game: { board }, input }) {
    input<number>('write$').subscribe((cell) => board.cell(cell).click());
    return {
      glitchy$: combineLatest([winOf(board.cells), lossOf(board.cells)]).pipe(
        map(([won, lost]) => (lost ? 'lost' : won ? 'won' : null)),
      ),
      outcome$: outcomeOf(of(board.cells), input('settled$')),
    };
  },
};
