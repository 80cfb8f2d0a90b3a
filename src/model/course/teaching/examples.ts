// What a new assignment starts as. Each passes the check as it is.
import type { Part } from './authored.ts';

const countOf = (
  imports: string,
  body: string,
): string => `import { ${imports}type Observable } from 'rxjs';

export function countOf(click$: Observable<string>): Observable<number> {
  return ${body};
}
`;

const bindCount = (body: string): string => `import { Subscription, type Observable } from 'rxjs';

export function bindCount(root: HTMLElement, count$: Observable<number>): Subscription {
  return ${body};
}
`;

export const EXAMPLES = {
  marbles: {
    title: 'Count the clicks',
    task: 'Write `countOf`. At each click it emits how many there have been.',
    starter: countOf('EMPTY, ', 'EMPTY'),
    solution: countOf('scan, ', 'click$.pipe(scan((count) => count + 1, 0))'),
    tests: `import { test } from 'vitest';
import { countOf } from '../../src/model/answer.ts';
import { marbles } from '../support/marbles.ts';

test('counts the clicks', marbles(({ hot, expectObservable }) => {
  const click$ = hot('-c--c-c');
  const expected = '  -a--b-c';
  expectObservable(countOf(click$)).toBe(expected, { a: 1, b: 2, c: 3 });
}));
`,
  },
  dom: {
    title: 'Show the count',
    task: 'Write `bindCount`. It shows each count as the text of `root`, until it is unsubscribed from.',
    starter: bindCount('new Subscription()'),
    solution: bindCount('count$.subscribe((count) => (root.textContent = String(count)))'),
    tests: `// @vitest-environment happy-dom
import { Subject } from 'rxjs';
import { expect, test } from 'vitest';
import { bindCount } from '../../src/model/answer.ts';

test('shows each count, until it is unsubscribed from', () => {
  const root = document.createElement('p');
  const count$ = new Subject<number>();
  const subscription = bindCount(root, count$);
  count$.next(3);
  expect(root.textContent).toBe('3');
  subscription.unsubscribe();
  count$.next(4);
  expect(root.textContent).not.toBe('4');
});
`,
  },
} satisfies Record<string, Record<Part, string>>;
