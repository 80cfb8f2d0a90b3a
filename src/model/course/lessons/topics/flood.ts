import { filter, map, merge } from 'rxjs';
import { cuesOf } from '../../../shared/cues.ts';
import { CUES } from '../../../marbles/letters.ts';
import { cellsOf, movesOf, playMoves } from '../inputs.ts';
import type { Lesson } from '../lesson.ts';

const layout = ['...*.', '.....'];

export const flood: Lesson = {
  name: 'flood',
  title: 'A flood',
  text: [
    'Cell `a` touches no mine, so revealing it opens its neighbours, and theirs. The rules work out all those cells first, with a queue, and then write to each `clicked$` in turn. Cells never subscribe to each other: on a large board that would overflow the stack.',
    'All six emit in one frame, which marble text writes as a group, `(abfgch)`. A group uses a frame for each character, so the next move has to wait. Sound listens to the move and not to the cells, so there is one cue.',
  ],
  challenge: {
    question: 'If `b` and `g` are flagged first, how many cells does revealing `a` open?',
    choices: ['One', 'Two', 'Four'],
    right: 1,
    task: 'Flag them before the flood: begin `move$` with `BG`.',
    goal: { move$: /B.*G.*a|G.*B.*a/, opened$: /^a@(\d+) f@\1( |$)(?![^]*[bg])/ },
    answer: { move$: 'BGa--------e--' },
    reason:
      'The flags wall the flood in, so only a and f open. They still emit in one frame, with one cue.',
  },
  layout,
  given: `
    move$     --a--------e--
  `,
  expected: `
    opened$   --(abfgch)-e--
    cue$      --r--------r--
  `,
  letters: { move$: movesOf(layout), opened$: cellsOf(layout), cue$: CUES },
  streams(context) {
    playMoves(context);
    const { cells, turn$ } = context.game;
    const clicks = cells.map(({ clicked$ }, index) =>
      clicked$.pipe(
        filter(Boolean),
        map(() => index),
      ),
    );
    return { opened$: merge(...clicks), cue$: cuesOf(turn$) };
  },
};
