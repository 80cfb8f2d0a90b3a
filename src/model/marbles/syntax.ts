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

/** The matches of a pattern that do not begin in a comment or a string, each with its line. */
export function findInCode(pattern: RegExp, code: string): { text: string; line: number }[] {
  const matches = code.matchAll(new RegExp(`(${pattern.source})|${COMMENT}|${STRING}`, 'g'));
  return [...matches].flatMap(({ 1: text, index }) =>
    text ? { text, line: code.slice(0, index).split('\n').length } : [],
  );
}

/** `source` is the text of the problem's file. */
export function withSyntaxAdvice(problem: Problem, source: string): Problem {
  const { message } = problem;
  if (!/^Syntax ?error/i.test(message)) return problem;
  const anyOf = new RegExp(`[${LOOK_ALIKES.map(([characters]) => characters).join('')}]`);
  const [odd] = findInCode(anyOf, source);
  const [, words] = LOOK_ALIKES.find(([characters]) => odd && characters.includes(odd.text)) ?? [];
  if (odd) return { ...problem, line: odd.line, message: `The character ${odd.text} ${words}` };
  const advice = /await/.test(message)
    ? 'Streams need no await: put what comes next in the pipe.'
    : /declar/.test(message)
      ? 'Remove one of the two, or give it another name.'
      : 'Look for a missing or extra bracket, comma or quote, in this line or above it.';
  return { ...problem, message: `${message.replace(/\.?$/, '.')} ${advice}` };
}
