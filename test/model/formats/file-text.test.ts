import { expect, test } from 'vitest';
import { fileText } from '../../../src/model/formats/encoding.ts';

const TEXT = '{\r\n"name": "Zoë"}';
const utf16 = (text) => Buffer.from(text, 'utf16le');

test.each([
  ['UTF-8', Buffer.from(TEXT)],
  ['UTF-8 with a byte order mark', Buffer.from(`\uFEFF${TEXT}`)],
  ['UTF-16 LE', utf16(`\uFEFF${TEXT}`)],
  ['UTF-16 BE', utf16(`\uFEFF${TEXT}`).swap16()],
])('a file saved as %s reads the same', (_, bytes) => {
  expect(fileText(bytes)).toBe(TEXT);
});
