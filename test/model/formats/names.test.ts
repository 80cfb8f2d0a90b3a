import { expect, test } from 'vitest';
import { readFile } from '../../../src/model/formats/file.ts';
import { writeRawvf } from '../../../src/model/formats/rawvf-writer.ts';
import { avf, bytesOf, encoded, evf, rawvfText, rmv } from './files.ts';

const FILES = {
  'a.avf': (name) => avf({ trailer: ['\r', name, '\rArbiter'] }),
  'a.rawvf': (name) => bytesOf('Program: ', 0xa9, '\nPlayer: ', name, '\n', rawvfText()),
  'a.rmv': (name) => rmv({ version: 1, name }),
  'a.evf': (name) => evf({ version: 3, name }),
};

test.each([
  ['Šťastný', 'windows-1250'],
  ['Иван', 'windows-1251'],
  ['Björn Größe', 'windows-1252'],
  ['ソ山田', 'shift_jis'],
  ['王玥', 'gb18030'],
])('%s in %s is read in the chosen encoding, and never guessed', async (name, encoding) => {
  const bytes = encoded(name, encoding);
  for (const [file, make] of Object.entries(FILES)) {
    const replay = await readFile(file, make(bytes));
    expect(replay.player(encoding), file).toBe(name);
    expect(replay.player(), file).toContain('\uFFFD');
    expect(writeRawvf(replay, encoding)).toContain(`Player: ${name}\n`);
  }
});

test('a name is UTF-8 if none is chosen, or if its file says so', async () => {
  for (const [file, make] of Object.entries(FILES)) {
    expect((await readFile(file, make('Zoë'))).player(), file).toBe('Zoë');
  }
  for (const [file, bytes] of [
    ['a.rawvf', bytesOf('\uFEFFPlayer: Zoë\n', rawvfText())],
    ['a.rmv', rmv({ name: 'Zoë' })],
    ['a.evf', evf({ name: 'Zoë' })],
    ['a.evf', evf({ version: 3, name: 'Zoë' })],
  ]) {
    expect((await readFile(file, bytes)).player('gb18030'), file).toBe('Zoë');
  }
});
