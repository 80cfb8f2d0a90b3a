import fc from 'fast-check';
import { expect, test } from 'vitest';
import { publicNameOf } from '../../../src/model/ranking/name.ts';
import { cleanName } from '../../../src/model/records/name.ts';

test.each(['\u2800', '\u2800 \u200b', '\u3164', '\u{1d159}', '\u0301', '\ufff9'])(
  'the blank name %j is refused',
  (name) => expect(() => publicNameOf(name)).toThrow('visible'),
);

test.each(['a', '💣', '𠮷', '\u0958'])('the page and the ranking both take 40 of %s', (letter) => {
  expect(cleanName(letter.repeat(41))).toBe(letter.repeat(40));
  expect(publicNameOf(letter.repeat(40))).toBe(letter.repeat(40).normalize());
  expect(() => publicNameOf(letter.repeat(41))).toThrow('at most 40');
});

test('no name that the page keeps is too long for the ranking', () => {
  const typed = fc.string({ unit: 'binary', minLength: 30, maxLength: 60 });
  fc.assert(
    fc.property(typed, (text) => void expect(publicNameOf(cleanName(`a${text}`))).not.toBe('')),
  );
});
