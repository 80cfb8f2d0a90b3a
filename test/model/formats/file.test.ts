import { describe, expect, it } from 'vitest';
import { MAX_FILE_BYTES, readFile } from '../../../src/model/formats/file.ts';
import { writeJson } from '../../../src/model/formats/json.ts';
import { seededRandom } from '../../../src/model/random.ts';
import { recordOf } from '../replay/games.ts';
import { analyse, BOARD, bytesOf, LAYOUT, SAMPLES, tathamSave } from './files.ts';

const RECORD = recordOf(LAYOUT, 'reveal 0 0, mark 3 100, chord 7 250');
const FILES = Object.entries({
  ...SAMPLES,
  'a.json': bytesOf(writeJson(RECORD)),
  'id.txt': bytesOf('5x3:1,2,u1002\n'),
  'pttacg.txt': bytesOf('b=53&m=201'),
  'grid.txt': bytesOf(`5x3\n${LAYOUT.join('\n')}`),
  'link.txt': bytesOf(`#layout=${LAYOUT.join('-')}`),
  'tatham.txt': bytesOf(tathamSave()),
  'hex.mbf': bytesOf('05 03 00 02 04 02 03 00'),
});
const isText = ([name]) => /rawvf|json|txt|hex/.test(name);

it.each(FILES)('reads %s, in upper case too', async (name, bytes) => {
  expect(await analyse(`My.Games/${name.toUpperCase()}`, bytes)).toMatchObject(BOARD);
});

it.each(FILES.filter(isText))('reads the text %s under any name', async (_, bytes) => {
  for (const name of ['saved.txt', 'saved', 'a.avf', 'a.mvf', 'a.json', 'a.rawvf', 'a.mvr']) {
    expect(await analyse(name, bytes)).toMatchObject(BOARD);
  }
});

it.each(FILES.filter((file) => !isText(file)))(
  'says that %s is misnamed under any other ending',
  async (name, bytes) => {
    const extension = name.split('.')[1];
    for (const other of ['avf', 'rmv', 'evf', 'mvf', 'rawvf', 'mbf', 'json', 'mvr', 'bin']) {
      if (other === extension) continue;
      await expect(readFile(`a.${other}`, bytes)).rejects.toThrow(
        new RegExp(`misnamed.*\\.${extension}`),
      );
    }
  },
);

it.each(FILES.filter((file) => !isText(file)))(
  'gives no wrong result for %s cut off anywhere',
  async (name, bytes) => {
    const whole = await analyse(name, bytes);
    for (let length = 1; length < bytes.length; length++) {
      const result = await analyse(name, bytes.subarray(0, length)).catch((error) => error);
      // The oldest MVF, cut just after its mines, is a sound MBF.
      if (result instanceof Error) expect(result.message).toMatch(/cut off|an MBF board/);
      else expect(result).toEqual(whole);
    }
  },
);

it.each(
  [
    ['a.avf', bytesOf(), /empty/],
    ['a.avf', new Uint8Array(MAX_FILE_BYTES + 1), /limit is 20 MB/],
    ['a.MVR', bytesOf('secret'), /encrypts/],
    ['a.mine', bytesOf('2x1x1\n1H\n'), /no mine layout/],
    ['photo.png', bytesOf('pixels'), /not a replay or a board.*\.avf/],
    ['notes.txt', bytesOf('3 eggs\nMilk: 1 l'), /not a replay or a board/],
    ['notes.rawvf', bytesOf('Dear Ann'), /not a replay or a board/],
    ['a.json', bytesOf('{"name": "Ann"}'), /not a replay or a board/],
    ['a.evfs', bytesOf(0, 1, 2), /set of Metasweeper replays/],
    ['a.mgb', bytesOf(0, 1, 2), /Minegauler/],
    ['a.avf', bytesOf('PK\x03\x04 and more'), /ZIP/],
    ['a.rmv', bytesOf('\n<!DOCTYPE html><title>404</title>'), /web page/],
    ['a.json', bytesOf('{"version": 1, "col'), /not valid JSON/],
    ['a.json', bytesOf('{"version": 2}'), /newer/],
    ['a.json', bytesOf('{"moves":['.repeat(20)), /nested too deeply/],
    ['a.json', bytesOf('{"format": "marblesweeper-backup"}'), /is a backup/],
    ['a.json', bytesOf(writeJson({ ...RECORD, layout: null, moves: [] })), /no mines yet/],
  ].map(([name, bytes, message]) => [name, message, () => bytes]),
)('refuses %s with %s', async (name, message, bytes) => {
  await expect(readFile(name, bytes())).rejects.toThrow(message);
});

it('refuses more events than any game has', async () => {
  const [sample, moves] = [SAMPLES['v2.rmv'], 3_000_001];
  const EVENTS_LENGTH_AT = 24;
  const start = sample.length - 4 - Buffer.from(sample).readUInt32BE(EVENTS_LENGTH_AT);
  const file = Buffer.concat([sample.subarray(0, start), Buffer.alloc(3 * moves + 4, 28)]);
  file.writeUInt32BE(3 * moves, EVENTS_LENGTH_AT);
  await expect(readFile('a.rmv', file)).rejects.toThrow(/more than 3 million/);
});

describe('fuzzing', () => {
  // For a long run: FUZZ_ROUNDS=100000 npx vitest run test/model/formats/file -t fuzzing
  const rounds = Number(process.env.FUZZ_ROUNDS ?? 250);

  function mutated(original, random) {
    const below = (limit) => Math.floor(random() * limit);
    const bytes = [...original];
    for (let changes = 1 + below(4); changes > 0; changes--) {
      const [at, from] = [below(bytes.length), below(bytes.length)];
      const mutations = [
        () => (bytes[at] ^= 1 << below(8)),
        () => (bytes[at] = [0, 1, 127, 128, 255, below(256)][below(6)]),
        () => bytes.splice(at, 1 + below(8)),
        () => bytes.splice(at, 0, ...bytes.slice(from, from + below(24))),
        () => bytes.splice(at, 4, 255, 255, 255, 255),
        () => bytes.splice(at, 0, ...bytesOf('9'.repeat(below(24)))),
      ];
      mutations[below(mutations.length)]();
    }
    return Uint8Array.from(bytes);
  }

  function isSound({ bbbv, solvedBbbv = 0, outcome, timeMs = 0, layout, rows }) {
    const isSolved = outcome === 'won' ? solvedBbbv === bbbv : solvedBbbv <= bbbv;
    return isSolved && Number.isSafeInteger(timeMs) && timeMs >= 0 && layout.length === rows;
  }

  it.each(FILES)(
    'gives a sound result or a sentence of ours for mutations of %s',
    { timeout: 60_000 + 10 * rounds },
    async (name, original) => {
      const random = seededRandom(Number(process.env.PROPERTY_SEED ?? 1));
      for (let round = 0; round < rounds; round++) {
        const bytes = mutated(original, random);
        const isRight = await analyse(name, bytes).then(
          isSound,
          // The engine's own errors, such as "Invalid array length", have no full stop.
          (error) => error instanceof RangeError && error.message.endsWith('.'),
        );
        if (!isRight) expect.fail(`${name} as ${Buffer.from(bytes).toString('hex')}`);
      }
    },
  );
});
