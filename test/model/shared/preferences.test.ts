import { expect, test } from 'vitest';
import { PRESETS } from '../../../src/model/shared/presets.ts';
import { DEFAULT_PREFERENCES, setupOf } from '../../../src/model/shared/preferences.ts';

test('fifty-fifty has no protection, and a ranked game follows all but the first click', () => {
  const setupFor = (changes) => setupOf({ ...DEFAULT_PREFERENCES, firstClick: 'cell', ...changes });
  expect(setupFor({ board: PRESETS['fifty-fifty'] }).rules.firstClick).toBe('none');
  expect(setupFor({ mode: 'ranked', questionMarks: false })).toEqual({
    ...PRESETS.beginner,
    mode: 'ranked',
    rules: { questionMarks: false, clickChords: true },
  });
  expect(setupFor({ mode: 'ranked', board: PRESETS.wide }).mode).toBe('classic');
});
