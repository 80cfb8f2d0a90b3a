import { map } from 'rxjs';
import { test } from 'vitest';
import { START, workbenchOf } from '../../../src/model/marbles/workbench.ts';
import { marbles } from '../../support/marbles.ts';

test(
  'an edit shows at once and its run when it is ready, and a run that is overtaken is dropped',
  marbles(({ cold, hot, expectObservable }) => {
    const event$ = hot('--e----ee---', { e: { kind: 'type', line: 'in', text: '-a' } });
    const expected = '  s-e-r--ee-r-';
    const first = { result: { frames: 1, lines: [] } };
    const run = () => cold('--r|', { r: { ...first } });
    const state$ = workbenchOf(event$, { place: START, first, run, problemIn: () => null }).pipe(
      map((state) => (state.edits !== state.runEdits ? 'e' : state.run === first ? 's' : 'r')),
    );
    expectObservable(state$).toBe(expected);
  }),
);
