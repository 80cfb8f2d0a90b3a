import { expect, test } from 'vitest';
import { watchedIn } from '../../scripts/watched-sources.js';

const MOUNT = [
  '/** Counts wins. */',
  'export function mountStreak({ watch, settings }) {',
  "  const isOn$ = settings.watch('streak');",
  '',
  "  // Not watch('old$', old$) any more.",
  '  return watch(',
  '    "streak$",',
  '    streakOf(isOn$),',
  '  ).subscribe();',
  '}',
];

test.each(['\n', '\r\n'])('finds the declaration that watches a stream, with %j', (end) => {
  const file = ["import 'rxjs';", '', ...MOUNT, '', 'function streakOf() {}', ''].join(end);
  expect(watchedIn(file)).toEqual([['streak$', MOUNT.join('\n')]]);
});
