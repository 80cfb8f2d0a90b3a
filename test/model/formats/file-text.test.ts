import { expect, test } from 'vitest';
import { fileText, legacyText } from '../../../src/model/formats/text.ts';

const TEXT = '{\r\n"name": "Zoë"}';
const utf16 = (text) => Buffer.from(text, 'utf16le');

test.each([
  ['UTF-8', Buffer.from(TEXT)],
  ['UTF-8 with a byte order mark', Buffer.from(`\uFEFF${TEXT}`)],
  ['UTF-16 LE', utf16(`\uFEFF${TEXT}`)],
  ['UTF-16 BE', utf16(`\uFEFF${TEXT}`).swap16()],
  ['UTF-16 LE with no mark', utf16(TEXT)],
  ['UTF-16 BE with no mark', utf16(TEXT).swap16()],
  ['Windows-1252', Buffer.from(TEXT, 'latin1')],
])('a file saved as %s reads the same', (_, bytes) => {
  expect(fileText(bytes, ['utf-8'])).toBe(TEXT);
});

test.each(['Jürgen', 'Björn Größe', 'Iñaki', 'Émile', 'José', 'Conceição', 'Süß', 'Søren Åberg'])(
  'the Windows-1252 name %s is not taken for Chinese',
  (name) => expect(legacyText(Buffer.from(name, 'latin1'))).toBe(name),
);

test.each([
  ['王嘉宁', 'cdf5bccec4fe'],
  ['王', 'cdf5'],
  ['Wang王', '57616e67cdf5'],
  ['王玥', 'cdf5ab68'],
  ['Li 睿', '4c6920eea3'],
])('the GB18030 name %s is not taken for Western', (name, hex) => {
  expect(legacyText(Buffer.from(hex, 'hex'))).toBe(name);
});
