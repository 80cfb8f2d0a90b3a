import { expect, test } from 'vitest';
import { chainsIn, withTags } from '../../../src/model/trace/tagger.ts';
import { run } from './support.ts';

const placesOf = (source) =>
  chainsIn(source, 'code.ts')
    .flat()
    .filter(Boolean)
    .map(({ line, kind, name, label }) => `${line} ${kind} ${name} ${label}`)
    .sort();

test('each operator, new stream and subscribe has a place, and no line moves', () => {
  const source = `import { filter as keep, Subject, startWith } from 'rxjs';
    import * as Rx from 'rxjs';
    class Cell {
      #clicks = new Subject<number>();
      get face$() {
        return Rx.merge(this.#clicks).pipe(
          keep((n): n is 1 => n === 1),
          startWith<number>(0),
        );
      }
      constructor() { this.face$.subscribe(); }
    }`;
  expect(placesOf(source)).toEqual([
    '11 subscribe subscribe Cell',
    '4 subject Subject #clicks',
    '6 creation merge face$',
    '7 operator filter face$',
    '8 operator startWith face$',
  ]);
  expect(withTags(source, 'code.ts').split('\n')).toHaveLength(12);
});

test('strings, comments and broken code are left as they are', () => {
  for (const source of [`'a.pipe(b)'; // c.subscribe()`, `a.pipe(map((x) => x +))`]) {
    expect(withTags(source, 'code.ts')).toBe(source);
  }
});

test('tagged code does what it did, whatever its pipe and subscribe belong to', () => {
  const { results } = run(`import { identity, map, of, pipe } from 'rxjs';
    export const results = [];
    const own = { n: 7, subscribe(add) { return this.n + add; }, pipe: (x) => x };
    const none = null as { a$: any } | null;
    results.push(own.subscribe(1), own.pipe(2), none?.a$.pipe(identity).subscribe(), none?.subscribe());
    of(1).pipe(...[map((n) => n + 1)], pipe(map((n) => n * 2)), identity).subscribe((n) => results.push(n))
    of(5)!.pipe().subscribe({ complete: () => results.push('end') })`);
  expect(results).toEqual([8, 2, undefined, undefined, 4, 'end']);
});
