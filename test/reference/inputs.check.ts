import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { readFile } from '../../src/model/formats/file.ts';
import { analysisOf } from '../../src/model/replay/analysis.ts';
import { referencePath } from './data.ts';

const expected = JSON.parse(readFileSync(referencePath('inputs', 'expected.json'), 'utf8'));
const boards = Object.entries(expected).filter(([, values]) => values.layout);

it('has all 8 boards and replays', () => expect(boards).toHaveLength(8));

it.each(boards)('reads %s, and the same text with no name', async (name, values) => {
  const bytes = readFileSync(referencePath('inputs', name));
  expect(analysisOf(await readFile(name, bytes))).toMatchObject(values);
  expect(analysisOf(await readFile('', bytes))).toMatchObject(values);
});
