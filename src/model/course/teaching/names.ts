// Whose link is it? The name is in its row of a table, on its line, in a mail's header, or near it.
import { PAGES } from '../path.ts';

/** Stands for a link in the text that `namesIn` reads. */
export const LINK = '\0';

const SENDER = /^\*?(?:From|Von|De|Van|Da|Od|Från) ?:\*? +(.+)|^On .*\d(?: ?[AP]M)?,? (.+) wrote:$/;
const HEADER = /^(To|Cc|Subject|Date|Sent|[\w]+-[\w-]+): /;
const SIGN_OFF =
  /^((many )?thanks|thank you|((best|kind) )?(regards|wishes)|best|cheers|--)\b[,!. ]*/i;
/** Words of a message or a heading, which are no part of a name. */
const PROSE =
  /\b(hi|hello|hey|dear|thanks|sorry|here|this|is|the|from|for|work|homework|links?|url|hand-?ins?|answers?|solutions?|submissions?|assignments?|exercises?|week|class|names?)\b/i;
const PARTICLE = /^(van|von|de[lnr]?|d[aiu]|dos|l[ae]|bint?|al|el|ter|y|d['’].+|al-.+)$/;
const NAME_COLUMN = /name|^(student|pupil|(pré)?nom|nombre|apellidos?|naam)s?$/i;
const DATE = /^\d{1,4}([/.-]\d+[/.-]|:)\d/;
const QUOTED_CELL = /(?<=^|[\t,;])"[^"]*(?:""[^"]*)*"(?=[\t,;]|$)/gm;
/** No name is longer, and so no pattern here meets a long text. */
const MOST_CHARACTERS = 2000;

/** The name of each link in a text, or else `otherwise`. */
export function namesIn(text: string, otherwise: string): string[] {
  const lines = text
    .replace(/=HYPERLINK\("\0"(?:[,;] ?"([^"]*)")?\)/gi, `${LINK} $1`)
    .replace(QUOTED_CELL, (cell) => cell.replaceAll('\n', ' '))
    .split('\n')
    .map((line) => line.replace(/^[> ]+/, ''));
  const filled = lines.filter((line) => line.trim());
  const areNamesBelow = tidy(filled[0] ?? '') === LINK && isName(tidy(filled.at(-1) ?? ''));

  const links: { name: string; guess: string }[] = [];
  let unnamed: typeof links = [];
  let [sender, above, header, isSigning] = ['', '', '', false];
  lines.forEach((line, index) => {
    if (line.includes(LINK)) {
      const own = namesOnLine(line, header);
      // A row of a table has its own name or none, and so has whatever follows a named line.
      if (/^[\t,;]/.test(line) || own.some(isName)) above = '';
      for (const beside of own) {
        const near = above.includes(' ') ? above : sender || above;
        const isOwn = isName(beside) || (!sender && !isProse(beside));
        const link = { name: (isOwn && beside) || near, guess: otherwise || beside };
        links.push(link);
        if (!link.name) unnamed.push(link);
      }
      return;
    }
    const words = tidy(line.replace(SIGN_OFF, ''));
    const [, from, replier] = SENDER.exec(line.slice(0, MOST_CHARACTERS)) ?? [];
    isSigning ||= SIGN_OFF.test(line);
    if (from ?? replier) [sender, above, unnamed] = [tidy(from ?? replier!), '', []];
    else if (isHeading(line)) header = line;
    else if (!HEADER.test(line) && isName(words)) {
      const isBelow = areNamesBelow || isSigning || !lines[index + 1]?.includes(LINK);
      if (isBelow) for (const link of unnamed) link.name = words;
      above = isSigning || (isBelow && unnamed.length > 0) ? '' : words;
      unnamed = [];
    }
    if (words) isSigning = false;
  });
  return links.map(({ name, guess }) => name || guess);
}

/** What stands beside each link of a line. */
function namesOnLine(line: string, header: string): string[] {
  const parts = line.split(LINK);
  const [before = '', after = ''] = parts;
  const separator = line.includes('\t')
    ? '\t'
    : (/([,;|])[ "[<]*$/.exec(before.slice(-9)) ??
        (tidy(before) ? null : /^[ "\]>]*([,;|])/.exec(after)))?.[1];
  const inRow = separator && nameInRow(cellsOf(line, separator), cellsOf(header, separator));
  let last = '';
  return parts.slice(0, -1).map((part, index) => {
    const [words, following] = [tidy(part), tidy(parts[index + 1]!)];
    const speaker = words.split(': ')[0]!;
    const beside = tidy(before) ? [speaker, words] : [following];
    const isAfter = parts.length === 2 && isName(following) && isProse(words);
    const name = beside.find(isName) ?? (isAfter ? following : last || beside.at(-1)!);
    return (last = inRow || (DATE.test(name) ? '' : name));
  });
}

/** The columns that the heading calls names, or else the first cells that are not data. */
function nameInRow(cells: readonly string[], titles: readonly string[]): string {
  const texts = cells.filter((cell) => cell && !cell.includes(LINK) && !DATE.test(cell));
  const titled = cells.filter(
    (cell, index) =>
      titles.length > 1 && NAME_COLUMN.test(titles[index] ?? '') && texts.includes(cell),
  );
  const words = texts.filter((cell) => /\p{L}/u.test(cell) && !/\w@\w/.test(cell));
  const [first = words[0], second = ''] = words.filter(isName);
  // A first name and a last name, each in a column.
  const pair = isName(second) && !/[ \d]/.test(first + second) ? `${first} ${second}` : first;
  return titled.join(' ') || (pair ?? texts.find((cell) => cell.includes('@')) ?? texts[0] ?? '');
}

function cellsOf(line: string, separator: string): string[] {
  const cell = new RegExp(`[${separator}](?: *"([^"]*(?:""[^"]*)*)"|([^${separator}]*))`, 'g');
  return [...(separator + line).matchAll(cell)].map(([, quoted, plain = '']) =>
    (quoted?.replaceAll('""', '"') ?? plain).trim(),
  );
}

function isHeading(line: string): boolean {
  const titles = line.split(/[\t,;|]/).map(tidy);
  return titles.length > 1 && titles.some((title) => title.length < 30 && NAME_COLUMN.test(title));
}

/** Less a list's bullet, a chat's time, a label, a mail address, and the marks that lead to a link. */
function tidy(text: string): string {
  return text
    .slice(0, MOST_CHARACTERS)
    .replace(/\s+/g, ' ')
    .replace(/^[ )\]>.,;:|]*(\d+[.)] |[-–—*•] |\[\d[^\]]*\] )?((name|student): )?/i, '')
    .replace(/(?<=\S) ?[<([](mailto:)?\S+@\S+[>)\]]/, '')
    .replace(/^[ "*[<]+(?=[\p{Lu}\p{Lo}\0])|[ "*:,;|=([\]<–—→-]+$|(?<=\0)>$| [=-]>$/gu, '')
    .replace(/^\((.*)\)$/, '$1');
}

function isProse(text: string): boolean {
  return PROSE.test(text) || PAGES.some(({ id }) => id === `exercise=${text}`);
}

/** A few words, each with a capital if its script has them. */
function isName(text: string): boolean {
  const words = text.split(' ');
  const isWord = (word: string): boolean =>
    /^[\p{Lu}\p{Lo}\d(][^!?:\0]*$/u.test(word) || PARTICLE.test(word);
  return words.length <= 6 && /\p{L}/u.test(text) && words.every(isWord) && !isProse(text);
}
