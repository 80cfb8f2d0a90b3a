import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { readFile } from '../../src/model/formats/file.ts';
import { writeMbf } from '../../src/model/formats/mbf.ts';
import { writeRawvf } from '../../src/model/formats/rawvf-writer.ts';
import { analysisOf } from '../../src/model/replay/analysis.ts';
import { referencePath } from './data.ts';

const load = (name) => new Uint8Array(readFileSync(referencePath('replays', name)));
const expected = JSON.parse(readFileSync(referencePath('replays', 'expected.json'), 'utf8'));
const names = Object.keys(expected);
const analyse = async (name, bytes) => analysisOf(await readFile(name, bytes));

it('has all 42 files', () => expect(names).toHaveLength(42));

describe.each(names)('%s', (name) => {
  const values = { ...expected[name] };
  delete values.note;

  it('gives every value that other programs agree on', async () => {
    expect(await analyse(name, load(name))).toMatchObject(values);
  });

  it('reads back the same from what we write', async () => {
    const contents = await readFile(name, load(name));
    if (!('record' in contents)) return expect(writeMbf(contents.layout)).toEqual(load(name));
    const back = await analyse('copy.rawvf', Buffer.from(writeRawvf(contents)));
    // Clone's stored time is not the span of its events, which is all that RAWVF keeps.
    const time = name.endsWith('.mvf') ? { timeMs: contents.record.moves.at(-1).at } : {};
    expect(back).toEqual({ ...analysisOf(contents), ...time });
  });

  // Text is known by its content, and text that is cut between two events is an unfinished game.
  if (name.endsWith('.rawvf')) return;
  it('is called misnamed under any other extension', async () => {
    const others = ['avf', 'rmv', 'evf', 'mvf', 'rawvf', 'abf', 'json'];
    for (const extension of others.filter((other) => !name.endsWith(`.${other}`))) {
      await expect(readFile(`game.${extension}`, load(name))).rejects.toThrow(/misnamed/);
    }
  });

  it('gives no wrong result when it is cut off', async () => {
    const bytes = load(name);
    const cuts = Array.from({ length: 40 }, (_, step) => [
      Math.floor((bytes.length * step) / 40),
      bytes.length - 1 - 4 * step,
    ]);
    for (const length of cuts.flat()) {
      const result = await analyse(name, bytes.subarray(0, length)).catch((error) => error);
      if (result instanceof Error) expect(result.message).toMatch(/cut off|empty/);
      else expect(result).toMatchObject(values);
    }
  });
});
