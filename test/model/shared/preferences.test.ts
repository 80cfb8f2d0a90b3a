import { expect, test } from 'vitest';
import { PRESETS } from '../../../src/model/shared/presets.ts';
import { DEFAULT_PREFERENCES, setupOf } from '../../../src/model/shared/preferences.ts';

test('fifty-fifty has no protection, and a ranked game ignores the rule settings', () => {
  const setupFor = (changes) => setupOf({ ...DEFAULT_PREFERENCES, firstClick: 'cell', ...changes });
  expect(setupFor({ board: PRESETS['fifty-fifty'] }).rules.firstClick).toBe('none');
  expect(setupFor({ mode: 'ranked' })).toEqual({ ...PRESETS.beginner, mode: 'ranked' });
  expect(setupFor({ mode: 'ranked', board: PRESETS.wide }).mode).toBe('classic');
});
