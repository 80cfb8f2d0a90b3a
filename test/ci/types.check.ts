import ts from 'typescript';
import { expect, test } from 'vitest';
import { declarations } from '../../scripts/compiler.js';
import { TypeChecker } from '../../src/model/shared/type-checker.ts';

const checker = new TypeChecker(ts, declarations());
const path = 'src/model/answer.ts';
const MODEL = { 'src/model/grid.ts': 'export function neighboursOf(cell: number): number[] {}' };

/** The cursor is at the bar. */
function ask(topic, code) {
  const files = { ...MODEL, [path]: code.replace('|', '') };
  return checker.answer({ topic, path, files, offset: code.indexOf('|') });
}

test.each([
  ["import { of } from 'rxjs';\nof(1).subscribe((n) => n.length);", 'length'],
  ["import { neighboursOf } from './grid.ts';\nneighboursOf('a');", "'a'"],
  ["document.createElement('p').href;", 'href'],
])('a type error has its place (%#)', (code, wrong) => {
  expect(ask('errors', code).map(({ from, to }) => code.slice(from, to))).toEqual([wrong]);
});

test('a name is described', () => {
  const { signature } = ask('describe', "import { of } from 'rxjs';\nconst o|ne$ = of(1);");
  expect(signature).toBe('const one$: Observable<number>');
});

test.each([
  ["import { map } from 'rxjs';\nswitchM|", 'switchMap', "import { map, switchMap } from 'rxjs';"],
  ['combineL|', 'combineLatest', "import { combineLatest } from 'rxjs';"],
  ['neigh|', 'neighboursOf', "import { neighboursOf } from './grid.ts';"],
  ["import { type Subject } from 'rxjs';\nnew Subj|", 'Subject', "import { Subject } from 'rxjs';"],
])('a completion brings its import (%#)', (code, name, line) => {
  const offers = ask('suggest', code).filter((suggestion) => suggestion.name === name);
  const edited = offers.map(({ edits }) =>
    edits.reduceRight(
      (text, { from, to, insert }) => text.slice(0, from) + insert + text.slice(to),
      code,
    ),
  );
  expect(edited.map((text) => text.split('\n')[0])).toEqual([line]);
});
