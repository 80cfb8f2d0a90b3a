// A failing test in words and in text, for the page and the terminal alike.
import { columnsOf, differenceOf, type Difference, type Line, type Result } from './result.ts';
import { MAX_FRAMES, parse, textAt, textOf, type Marble } from './text.ts';

/** How many columns of a long test are printed on either side of the difference. */
const AROUND = 20;
const LETTERS_ARE_STRINGS =
  ' With no table of values after the marbles, each expected marble stands for a string.';

/** A letter with its meaning: "t (true)". */
export function letterInWords({ letters }: Line, letter: string): string {
  const meaning = letters[letter] ?? letter;
  return meaning === letter ? letter : `${letter} (${meaning})`;
}

export function differenceInWords(result: Result, difference: Difference): string {
  const { line, index, frame } = difference;
  const marbles = [line.expected?.[index], line.actual[index]];
  const nothing = line.actual[index - 1]?.frame === frame ? 'nothing more' : 'nothing';
  const [expected, actual] = marbles.map((marble) =>
    marble?.frame === frame ? letterInWords(line, marble.letter) : nothing,
  );
  const [wanted, got] = marbles.map((marble) => marble && line.letters[marble.letter]);
  const looksAlike = wanted === got && marbles[0]?.letter !== marbles[1]?.letter;
  const cause =
    looksAlike && line.takesAnyLetter ? LETTERS_ARE_STRINGS : groupNote(result, difference);
  const note = `${line.contrast ? ` ${line.contrast}` : ''}${cause}`;
  const fault =
    line.role === 'subscriptions'
      ? `the subscriptions to ${line.name} should show ${expected}, but show ${actual}`
      : `${line.name} should emit ${expected}, but emits ${actual}`;
  return `First difference: in frame ${frame}, ${fault}.${note}`;
}

/** Blames a group if the right marble is out by just the frames that the group uses up. */
function groupNote({ lines }: Result, { line, index }: Difference): string {
  const [wanted, got] = [line.expected?.[index], line.actual[index]];
  if (!wanted || wanted.letter !== got?.letter) return '';
  const [early, late] = [Math.min(wanted.frame, got.frame), Math.max(wanted.frame, got.frame)];
  const suspects = wanted.frame === late ? [line] : lines.filter(({ role }) => role === 'input');
  for (const { text } of suspects) {
    const groups = parse(text ?? '').groups.filter(({ frame }) => frame < late);
    const extra = groups.reduce((sum, group) => sum + group.text.length - 1, 0);
    const last = groups.at(-1);
    if (!last) continue;
    const isInside = early >= last.frame && early < last.frame + last.text.length;
    if (!isInside && ![extra, last.text.length - 1].includes(late - early)) continue;
    return ` The group ${last.text} is the cause: it emits in one frame, but uses up ${last.text.length}, one for each character.`;
  }
  return '';
}

/** The inputs, then expected above actual, with a caret at the first difference. Null if none. */
export function failureInText(result: Result): string | null {
  const difference = differenceOf(result);
  if (!difference) return null;
  const { line, frame } = difference;
  const inputs = result.lines.filter(({ role }) => role === 'input');
  const labels = [...inputs.map(({ name }) => name), 'expected', 'actual', ''];
  const rows = [...inputs.map(({ actual }) => actual), line.expected ?? [], line.actual];
  const texts = asWritten(rows, result.frames, frame) ?? inColumns(rows, result, frame);
  const width = Math.max(...labels.map(({ length }) => length)) + 2;
  const diagram = texts.map((text, row) => `  ${labels[row]?.padEnd(width)}${text}`.trimEnd());
  return `${differenceInWords(result, difference)}\n\n${diagram.join('\n')}\n`;
}

type Rows = readonly (readonly Marble[])[];

/** Text that could be pasted into the test. Null if it is too long, or cannot be written. */
function asWritten(rows: Rows, frames: number, caret: number): string[] | null {
  const texts = rows.map((row) => textOf(row, frames));
  const isFit = (text: string | null): text is string =>
    text !== null && text.length <= MAX_FRAMES && !text.includes(' ');
  return texts.every(isFit) ? [...texts, `${' '.repeat(caret)}^`] : null;
}

/** A column to each frame, as wide as its widest group. */
function inColumns(rows: Rows, result: Result, caret: number): string[] {
  const frames = columnsOf(result);
  const at = frames.indexOf(caret);
  const columns = frames.flatMap((frame, column) => {
    const distance = Math.abs(column - at);
    if (distance > AROUND) return distance === AROUND + 1 ? [[...rows.map(() => '…'), '']] : [];
    if (frame !== null) {
      return [[...rows.map((row) => textAt(row, frame) || '-'), frame === caret ? '^' : '']];
    }
    const gap = (frames[column + 1] ?? result.frames) - (frames[column - 1] ?? 0) - 1;
    return [[...rows.map(() => ` ${gap}ms `), '']];
  });
  const widths = columns.map((cells) => Math.max(...cells.map(({ length }) => length)));
  return [...rows, null].map((_, row) =>
    columns.map((cells, column) => cells[row]?.padEnd(widths[column] ?? 0)).join(''),
  );
}
