import { combineLatest, distinctUntilChanged, map, of, scan } from 'rxjs';
import { expect, test } from 'vitest';
import { notebookOf, notebookWith } from '../../../src/model/course/notebook.ts';
import { PAGES } from '../../../src/model/course/path.ts';
import { CLOSED, courseAfter, routeTo } from '../../../src/model/course/route.ts';
import { isSamePage, shownAt } from '../../../src/model/course/shown.ts';
import { marbles } from '../../support/marbles.ts';

const pageOf = (id) => PAGES.find((page) => page.id === id);
const [WIN, LESSON] = ['exercise=win', 'lesson=win'].map(pageOf);
const LINK = { kind: 'link', route: routeTo(WIN, notebookWith({ win: 'sent' })) };

test(
  'an edit turns a link into a copy on the same page, and the ways out open new ones',
  marbles(({ hot, expectObservable }) => {
    const navigations = '-l-r-e-s-o';
    const sources = '    -l-l-c-l-o';
    const pages = '      -l-----l-o';
    const navigation$ = hot(navigations, {
      l: LINK,
      r: { kind: 'run' },
      e: { kind: 'edited', mine: 'abc' },
      s: { kind: 'as-sent', code: {} },
      o: { kind: 'leave-link' },
    });
    const own$ = of(notebookOf([['linked/win/abc', 'edited']]));
    const shown$ = combineLatest([navigation$.pipe(scan(courseAfter, CLOSED)), own$], shownAt);
    const toSource = map(({ source }) => source);
    const letters = { l: 'link', c: 'copy', o: 'own' };
    expectObservable(shown$.pipe(toSource)).toBe(sources, letters);
    expectObservable(shown$.pipe(distinctUntilChanged(isSamePage), toSource)).toBe(pages, letters);
  }),
);

test("a lesson is as the student left it, but never inside somebody's link", () => {
  const place = { step: 2, edits: { move$: 'a' } };
  const [menu, turn] = ['menu', 'turn'].map((kind) => ({ kind, page: LESSON }));
  const placeAfter = (...rest) =>
    [menu, { kind: 'marbles', place }, ...rest].reduce(courseAfter, CLOSED).route.place;
  expect(placeAfter({ kind: 'turn', page: WIN }, turn)).toBe(place);
  expect(placeAfter(LINK, turn).edits).toEqual({});
  expect(placeAfter(LINK, turn, menu)).toBe(place);
});

test('Run lasts through a game, and not onto the next page', () => {
  const played = [LINK, { kind: 'run' }, { kind: 'play', code: {} }, { kind: 'back-to-code' }];
  const mayRun = (all) => shownAt(all.reduce(courseAfter, CLOSED), new Map()).mayRun;
  expect([played, [...played, { kind: 'turn', page: WIN }]].map(mayRun)).toEqual([true, false]);
});
