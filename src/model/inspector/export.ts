import type { Face } from '../cell.ts';
import { inRows } from '../grid.ts';
import type { Move } from '../move.ts';
import { describe } from '../shared/presets.ts';
import type { GameRecord } from '../record.ts';
import { counted } from '../shared/words.ts';
import { TICK_MS } from '../timer.ts';
import { letterOf, lettersFor, type Letters } from '../marbles/letters.ts';
import { literalOf } from '../marbles/values.ts';
import { outputsOf, type Output } from './outputs.ts';

const LINE_WIDTH = 100;
const FRAMES_A_LINE = 72;
/** Up to this many moves, a blank frame goes between them. */
const ROOMY_MOVES = 35;

const KINDS: Letters<Move['kind']> = {
  r: 'reveal',
  m: 'mark',
  f: 'flag',
  c: 'chord',
  p: 'pause',
  u: 'resume',
};
const SYMBOLS: Partial<Record<Face, string>> = {
  covered: '#',
  flag: 'F',
  question: '?',
  'mine-found': '+',
  'mine-missed': '*',
  'mine-hit': 'X',
  'wrong-flag': 'f',
  'wrong-question': 'q',
};

/** An output and its own letters, or null where it has more values than there are letters. */
type Row = Omit<Output, 'letters'> & { readonly letters: Letters | null };

/**
 * A Vitest file, valid as TypeScript and as JavaScript, that plays the record and expects what
 * came of it. Each move has a frame to itself and so has each first value, so no `(ab)` group
 * is needed and the columns stay aligned.
 */
export function testOf(record: GameRecord, chosen: number): string {
  const { outputs, faces } = outputsOf(record, chosen);
  const kinds = new Map(record.moves.map(({ kind }, index) => [index + 1, kind]));
  const input = rowOf({ name: 'move', code: '', letters: KINDS, values: kinds });
  const rows = outputs.map(rowOf);
  const status = [...(rows.find(({ name }) => name === 'status')?.values.values() ?? [])].at(-1);
  const symbols = Object.entries(SYMBOLS).filter(([face]) => faces.includes(face as Face));
  const picture = inRows(
    faces.map((face) => SYMBOLS[face] ?? face),
    record.columns,
  );
  const cells = record.moves.map((move) => ('cell' in move ? move.cell : null));
  const minuteLater = (record.moves.at(-1)?.at ?? 0) + (status === 'playing' ? 60_000 : 0);

  return [
    '/** @noformat The marbles stand in columns, which Prettier would undo. */',
    `import { cuesOf, Game, seededRandom } from 'marblesweeper';`,
    `import { map } from 'rxjs';`,
    `import { TestScheduler } from 'rxjs/testing';`,
    `import { expect, test } from 'vitest';`,
    '',
    '// A column is one move, and under it what came of it. A number in `effect` counts opened cells.',
    ...staves([input, ...rows], record.moves.length),
    '',
    '// The cell of each move, counted in reading order from 0, and the game’s time in milliseconds.',
    ...wrapped('const cells = ', cells, ';'),
    ...wrapped(
      'const times = ',
      record.moves.map(({ at }) => at),
      ';',
    ),
    '',
    ...(record.layout ? pictured('layout', record.layout) : []),
    ...pictured(
      'boardAtEnd',
      picture.map((row) => row.join('')),
    ),
    ...wrapped('const symbols = ', Object.fromEntries(symbols), ';'),
    '',
    `test('${describe(record)}: ${String(status)} after ${counted(kinds.size, 'move')}', () => {`,
    '  let played = 0;',
    '  let time = 0;',
    '  let away = 0; // The clock goes on while the game waits, and none of that may count.',
    '  const inputs = { now: () => time + away, random: seededRandom(1) };',
    ...gameCode(record),
    '  const scheduler = new TestScheduler((actual, expected) => expect(actual).toEqual(expected));',
    '',
    '  scheduler.run(({ hot, expectObservable }) => {',
    `    TestScheduler.frameTimeFactor = ${TICK_MS}; // A frame is one tick of the timer.`,
    `    const untilEnd = '-'.repeat(move.length) + '!';`,
    ...(rows.some(({ letters }) => !letters) ? IN_ORDER : []),
    ...wrapped('    const kinds = ', input.letters ?? {}, ';'),
    '    hot(move, kinds).subscribe((kind) => {',
    `      if (game.status !== 'playing') away += 60_000;`,
    '      time = times[played];',
    '      const cell = cells[played++];',
    `      game.play(kind === 'pause' || kind === 'resume' ? { kind } : { kind, cell });`,
    '    });',
    '',
    '    const effect$ = game.turn$.pipe(',
    '      map(({ effect }) => effect.cells?.length ?? effect.reason ?? effect.kind),',
    '    );',
    ...rows.flatMap(expectation),
    '  });',
    '',
    '  // A minute later, only a game that is still being played is a minute older.',
    '  away += 60_000;',
    `  expect(game.elapsedMs).toBe(${minuteLater});`,
    `  expect(game.cells.map(({ face }) => symbols[face] ?? face).join('')).toBe(boardAtEnd.join(''));`,
    '});',
    '',
  ].join('\n');
}

const IN_ORDER = [
  '    // For more values than there are letters: n stands for the next value of a list.',
  `    const inOrder = (list) => map((value, index) => (value === list[index] ? 'n' : value));`,
];

function rowOf(output: Output): Row {
  return { ...output, letters: lettersFor([...output.values.values()], output.letters) };
}

function gameCode({ layout, columns, rows, mines, rules }: GameRecord): string[] {
  const game = layout
    ? 'Game.fromLayout(layout, inputs, rules)'
    : `new Game({ columns: ${columns}, rows: ${rows}, mines: ${mines}, rules }, inputs)`;
  return [...wrapped('  const rules = ', rules, ';'), `  const game = ${game};`];
}

/** The marbles, broken into blocks like the staves of a score when the game is long. */
function staves(rows: readonly Row[], moves: number): string[] {
  const gap = moves <= ROOMY_MOVES ? '-' : '';
  const frames = (moves + 1) * (gap.length + 1);
  const nameWidth = Math.max(...rows.map(({ name }) => name.length));
  const texts = rows.map(({ name, letters, values }) => {
    const marbleAt = (move: number): string =>
      values.has(move) ? ((letters && letterOf(letters, values.get(move))) ?? 'n') : '-';
    const text = Array.from({ length: moves + 1 }, (_, move) => marbleAt(move) + gap).join('');
    return { name: name.padEnd(nameWidth), text };
  });

  const keyword = frames > FRAMES_A_LINE ? 'let' : 'const';
  const lines: string[] = [];
  for (let start = 0; start < frames; start += FRAMES_A_LINE) {
    if (start > 0) lines.push('');
    for (const { name, text } of texts) {
      const assignment = start === 0 ? `${keyword} ${name} =` : `${name}    +=`;
      lines.push(`${assignment} '${text.slice(start, start + FRAMES_A_LINE)}';`);
    }
  }
  return lines;
}

function expectation({ name, code, letters, values }: Row): string[] {
  if (letters)
    return wrapped(`    expectObservable(${code}, untilEnd).toBe(${name}, `, letters, ');');
  const list =
    name === 'seconds'
      ? ['    const secondsList = [...new Set([0, ...times.map((ms) => Math.floor(ms / 1000))])];']
      : wrapped(`    const ${name}List = `, [...values.values()], ';');
  return [
    ...list,
    `    expectObservable(${code}.pipe(inOrder(${name}List)), untilEnd).toBe(${name});`,
  ];
}

function pictured(name: string, rows: readonly string[]): string[] {
  return [`const ${name} = [`, ...rows.map((row) => `  '${row}',`), '];'];
}

/** A flat list or object between two pieces of code, on one line or filling as many as it needs. */
function wrapped(before: string, value: object, after: string): string[] {
  const literal = literalOf(value);
  if ((before + literal + after).length <= LINE_WIDTH) return [before + literal + after];

  const indent = ' '.repeat(before.search(/\S/));
  const lines: string[] = [];
  let line = `${indent} `;
  for (const item of literal.slice(1, -1).trim().split(', ')) {
    if (`${line} ${item},`.length > LINE_WIDTH) {
      lines.push(line);
      line = `${indent} `;
    }
    line += ` ${item},`;
  }
  return [before + literal.charAt(0), ...lines, line, indent + literal.slice(-1) + after];
}
