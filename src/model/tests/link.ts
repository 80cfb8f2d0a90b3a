import { escaped, placeInText, placeOf, type Link } from '../marbles/link.ts';
import type { Place } from '../marbles/workbench.ts';

/** One test, with its step and edits. */
export interface TestPlace extends Place {
  readonly file: string;
  readonly test: string;
}

/** Null is the list of all tests. */
export function linkTo(test: TestPlace | null): string {
  return test
    ? `#tests=${escaped(test.file)}&test=${escaped(test.test)}${placeInText(test)}`
    : '#tests';
}

export function placeInLink(link: Link): TestPlace | null {
  const [file, test] = [link.get('tests'), link.get('test')];
  if (!file || test === null) return null;
  const { step, edits } = placeOf(link);
  if (Number.isNaN(step)) throw new RangeError('A step of a test must be a whole number.');
  return { file, test, step, edits };
}
