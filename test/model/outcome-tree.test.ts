import fc from 'fast-check';
import { BehaviorSubject, combineLatest, distinctUntilChanged, map } from 'rxjs';
import { expect, test } from 'vitest';
import { combineInTree } from '../../src/model/outcome.ts';

const all = (values) => values.every(Boolean);
const any = (values) => values.some(Boolean);

test('a tree emits exactly what one flat combineLatest does', () => {
  const writes = fc.array(fc.tuple(fc.nat(), fc.boolean()), { maxLength: 80, size: 'max' });
  const shape = fc.tuple(fc.integer({ min: 1, max: 300 }), fc.integer({ min: 2, max: 16 }));
  fc.assert(
    fc.property(shape, fc.constantFrom(all, any), writes, ([count, width], decide, writes) => {
      const sources = Array.from({ length: count }, () => new BehaviorSubject(decide === all));
      const [flat, tree] = [[], []];
      combineLatest(sources)
        .pipe(map(decide), distinctUntilChanged())
        .subscribe((value) => flat.push(value));
      combineInTree(sources, decide, width).subscribe((value) => tree.push(value));
      for (const [index, value] of writes) sources[index % count].next(value);
      for (const source of sources) source.next(decide === all);
      expect(tree).toEqual(flat);
    }),
  );
});

test('a flood of 4,096 cells makes the tree look at about 16 values a cell', () => {
  const sources = Array.from({ length: 4096 }, () => new BehaviorSubject(false));
  let looked = 0;
  const counting = (values) => ((looked += values.length), all(values));
  combineInTree(sources, counting).subscribe();
  for (const source of sources) source.next(true);
  expect(looked / sources.length).toBeLessThan(20);
});
