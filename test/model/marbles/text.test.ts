import fc from 'fast-check';
import { TestScheduler } from 'rxjs/testing';
import { expect, onTestFinished, test } from 'vitest';
import { edited } from '../../../src/model/marbles/edit.ts';
import { marblesOf, marblesProblem, textOf } from '../../../src/model/marbles/text.ts';

const letters = { a: 1, b: 2 };

test.each([
  ['--z-', '"z" at position 3 is not a marble of this line. Use a b or "-".'],
  ['-😀', '"😀" at position 2 is not a marble'],
  ['-(a(b))', 'inside a group'],
  ['-a)', 'never opened'],
  ['-(ab', 'still open'],
  ['-a|', 'never end or fail'],
  ['a 5s b', 'counts in frames'],
  ['-'.repeat(61), 'may last 60 frames, and this lasts 61'],
  [' '.repeat(1e6), 'at most 240 characters'],
])('bad text %# gets a message', (text, message) => {
  expect(marblesProblem(text, letters)).toContain(message);
});

test.each(['', '  -a- (ab) -', '-'.repeat(60)])('"%s" is good text', (text) => {
  expect(marblesProblem(text, letters)).toBeNull();
});

test('a group uses a frame for each character, and a space uses none', () => {
  expect(marblesOf('- (ab) a')).toEqual([
    { frame: 1, letter: 'a' },
    { frame: 1, letter: 'b' },
    { frame: 5, letter: 'a' },
  ]);
});

test('writing what was read gives the same text', () => {
  const text = fc.string({ unit: fc.constantFrom('-', 'a', 'b', '(ab)', '(bab)') });
  fc.assert(fc.property(text, (text) => textOf(marblesOf(text), text.length) === text));
});

test('it reads time, ends and a subscription point as RxJS does', () => {
  const unit = fc.constantFrom('-', ' ', 'a', '1', '(ab)', '(a|)', '#', ' 70ms ', ' 1.5s ');
  const agrees = (start, rest) => {
    const text = start + rest;
    const theirs = TestScheduler.parseMarbles(text, undefined, undefined, false, true);
    expect(marblesOf(text).map(({ frame }) => frame)).toEqual(theirs.map(({ frame }) => frame + 0));
  };
  const { frameTimeFactor } = TestScheduler;
  onTestFinished(() => (TestScheduler.frameTimeFactor = frameTimeFactor));
  TestScheduler.frameTimeFactor = 1;
  fc.assert(fc.property(fc.constantFrom('', ' a-^'), fc.string({ unit }), agrees));
});

test.each([
  ['-a--b', { kind: 'move', index: 0, frame: 2 }, '--a-b'],
  ['-a--b', { kind: 'move', index: 0, frame: 4 }, '-b--a'],
  ['-a--b', { kind: 'move', index: 1, frame: 6 }, '-a----b'],
  ['-a--b', { kind: 'remove', index: 1 }, '-a---'],
  ['-a--b', { kind: 'add', letter: 'b', frame: 0 }, 'ba--b'],
  ['-a--b', { kind: 'add', letter: 'a', frame: 4 }, '-a--(ba)'],
  ['(ab)a', { kind: 'remove', index: 0 }, 'b---a'],
])('%s with %o is %s', (before, edit, text) => {
  expect(edited(before, edit)).toEqual({ text });
});

test.each([
  ['a', { kind: 'move', index: 0, frame: -1 }, 'from 0 to 59'],
  ['a', { kind: 'add', letter: 'a', frame: 60 }, 'from 0 to 59'],
  ['(ab)', { kind: 'add', letter: 'a', frame: 2 }, 'no room'],
])('%s with %o is refused', (before, edit, message) => {
  expect(edited(before, edit).problem).toContain(message);
});
