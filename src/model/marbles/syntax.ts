// Advice on code that could not be started. sandbox/advice.ts has that on code that throws.
import type { Problem } from './reports.ts';

const STRING = String.raw`'(?:\\.|[^'\\\n])*'|"(?:\\.|[^"\\\n])*"|\x60(?:\\.|[^\x60\\])*\x60`;
const COMMENT = String.raw`//.*|/\*[^]*?\*/`;
/** What a word processor, a chat or a phone puts in place of what was typed. */
const LOOK_ALIKES: readonly (readonly [string, string])[] = [
  ['‘’‚´', "is a curly quote. Type a straight one: '"],
  ['“”„«»', 'is a curly quote. Type a straight one: "'],
  ['–—−', 'is a dash. Type a minus sign: -'],
  ['…', 'only stands for something left out. Put your own code there, or three dots for a spread'],
  ['→⇒', 'is not code. An arrow is =>'],
  ['\u200b\u2060\u00ad', 'is an invisible character. Type the line again'],
];
const ADVICE: readonly (readonly [RegExp, string])[] = [
  [/await/, 'Streams need no await: put what comes next in the pipe.'],
  [/declar/, 'Remove one of the two, or give it another name.'],
  [/be started/, 'Look for a name that is declared twice, or an await outside an async function.'],
  [/^/, 'Look for a missing or extra bracket, comma or quote, in this line or above it.'],
];

/** The matches of a pattern that do not begin in a comment or a string, each with its line. */
export function findInCode(pattern: RegExp, code: string): { text: string; line: number }[] {
  const matches = code.matchAll(new RegExp(`(${pattern.source})|${COMMENT}|${STRING}`, 'g'));
  return [...matches].flatMap(({ 1: text, index }) =>
    text ? { text, line: code.slice(0, index).split('\n').length } : [],
  );
}

/** All that Firefox tells of a worker that does not parse. */
export const NOT_STARTED = 'The code could not be started.';

/** `edits` is the student's source, by path. */
export function withSyntaxAdvice(
  problem: Problem,
  edits: Readonly<Record<string, string>>,
): Problem {
  const { message } = problem;
  if (!/^Syntax ?error/i.test(message) && message !== NOT_STARTED) return problem;
  for (const [file, source] of Object.entries(edits)) {
    for (const [characters, words] of LOOK_ALIKES) {
      const [odd] = findInCode(new RegExp(`[${characters}]`), source);
      if (odd)
        return { ...problem, file, line: odd.line, message: `The character ${odd.text} ${words}` };
    }
  }
  const [, advice] = ADVICE.find(([pattern]) => pattern.test(message))!;
  return { ...problem, message: `${message.replace(/\.?$/, '.')} ${advice}` };
}
