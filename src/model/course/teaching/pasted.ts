// Finds the course's links in any text, as mail programs, chats and spreadsheets leave them.
import { routeOf } from '../link.ts';
import type { Link } from '../../marbles/link.ts';
import { filesIn, type Notebook } from '../notebook.ts';
import { CUT_OFF } from '../packing.ts';
import { LINK, namesIn } from './names.ts';

declare const URLSearchParams: new (text: string) => Link;

/** One link, and whose it is. */
export interface HandIn {
  readonly name: string;
  /** Null if the link holds no code, or cannot be read. */
  readonly work: Notebook | null;
  /** Why it cannot be read. */
  readonly problem?: string;
}

const MOST_LINKS = 10_000;

/** A run of what a link can hold. */
const PIECE = /[^\s<>"“”,;|[\]]+/g;
const ADDRESS = /(https?|file):\/\//i;
/** Redirects escape the `#`, Office writes ` - ` for it, and Proofpoint `*`. */
const FRAGMENT =
  /(?:#|%(?:25)*23|%20-%20|(?<=\/|html)\*)(?=course(?![a-z])|(?:exercise|lesson|assignment)[=%])/;
/** What a mail program puts into a long link: a space, or a new line and its quote marks. */
const WRAP = /^ *(\n[\s>]*)?$/;
/** What stands between a link's text and its target, where both are the link. */
const TWIN = /^(\]\(?\s*|\s*[<[(]|", ?")$/;
const MOST_TRIES = 40;
const ENTITIES: Record<string, string> = { amp: '&', lt: '<', gt: '>', quot: '"', nbsp: ' ' };

/** A link's own name comes first, then the one that stands beside it, and then `otherwise`. */
export function handInsIn(pasted: string, otherwise = ''): HandIn[] {
  const text = plainTextOf(pasted);
  const pieces = [...text.matchAll(PIECE)];
  const handIns: HandIn[] = [];
  let [rest, end] = ['', 0];
  for (const [first, { 0: piece, index }] of pieces.entries()) {
    if (index < end || !(ADDRESS.test(piece) || FRAGMENT.test(piece))) continue;
    const found = linkAt(text, pieces, first);
    if (!found) continue;
    const start = index + Math.max(0, piece.search(ADDRESS));
    const between = text.slice(end, start);
    const twin = TWIN.test(between) ? handIns.at(-1) : undefined;
    if (twin && (!twin.work || !found.handIn.work || isSameWork(twin, found.handIn)))
      handIns[handIns.length - 1] = twin.work ? twin : found.handIn;
    else {
      rest += between + LINK;
      handIns.push(found.handIn);
    }
    if (handIns.length > MOST_LINKS)
      throw new RangeError(`At most ${MOST_LINKS} links can be marked at once.`);
    end = found.end;
  }
  const names = namesIn(rest + text.slice(end), otherwise);
  return handIns.map((handIn, index) => ({ ...handIn, name: handIn.name || names[index]! }));
}

/** Undoes a mail's quoted-printable and HTML, and drops what is there only to break lines. */
export function plainTextOf(pasted: string): string {
  let text = pasted.replace(/\r\n?/g, '\n').replaceAll(LINK, '');
  if (/\b(work|size|exercise|href)=3D|Encoding: quoted-printable/.test(text.replaceAll('=\n', '')))
    text = text
      .replaceAll('=\n', '')
      .replace(/(=[\dA-F]{2})+/g, (bytes) => unescaped(bytes.replaceAll('=', '%')));
  if (/<(a\s[^<>]*href|html|\/td|\/p|\/div|br|wbr)\b/i.test(text))
    text = text
      .replace(/<a\s[^<>]*?href=["']?([^"\s<>]*?)["']?(?:\s[^<>]*)?>/gi, ' [$1] ')
      .replace(/<\/t[dh]>\s*/gi, '\t')
      .replace(/<(br|\/(p|div|tr|li|h\d))\b[^<>]*>/gi, '\n')
      .replace(/<\/?[a-z][\w:]*(\s[^<>]*)?\/?>/gi, '');
  return (
    text
      .replace(/&(?:amp;)*(?:(amp|lt|gt|quot|nbsp)|#(\d{1,5}|x[\da-f]{1,4}));/gi, characterOf)
      .replace(/[\u00AD\u200B\u2060\uFEFF]/g, '')
      .replaceAll('\u00A0', ' ')
      // Proofpoint's own ending.
      .replace(/__;[\w-]*!![\w!-]*\$/g, '')
      // The first links list their marks with commas, which anywhere else end a link.
      .replace(/&done=[\w.,-]*/g, (marks) => marks.replaceAll(',', '%2C'))
      .replace(/,(?=([\w.\s>]{8,24}))/g, (comma, next: string) =>
        /^(lesson|exercise)\.[a-z]/.test(next.replace(/[\s>]/g, '')) ? '%2C' : comma,
      )
  );
}

function characterOf(_: string, name?: string, code?: string): string {
  return name ? ENTITIES[name.toLowerCase()]! : String.fromCodePoint(Number(`0${code}`));
}

/** A link may have been wrapped, so pieces are added until its hash or its size says it is whole. */
function linkAt(
  text: string,
  pieces: readonly RegExpExecArray[],
  first: number,
): { handIn: HandIn; end: number } | null {
  let best: ReturnType<typeof linkAt> = null;
  let [joined, tries, words] = ['', 0, 0];
  for (let at = first; tries < MOST_TRIES && words < 3; at++) {
    const [{ 0: piece, index }, next] = [pieces[at]!, pieces[at + 1]];
    const end = index + piece.length;
    const goesOn = next && WRAP.test(text.slice(end, next.index)) && !ADDRESS.test(next[0]);
    const isNew = goesOn && FRAGMENT.test(next[0]) && FRAGMENT.test(joined + piece);
    joined += piece;
    words = looksWrapped(piece) ? 0 : words + 1;
    if (goesOn && !isNew && looksWrapped(next[0])) continue;
    tries++;
    const handIn = handInOf(joined);
    if (handIn?.work) return { handIn, end };
    // A word after a link that is cut short is no part of it, and may be the next student's name.
    if (handIn && (!best || looksWrapped(piece))) best = { handIn, end };
    if (!goesOn || isNew) break;
  }
  return best;
}

function looksWrapped(piece: string): boolean {
  return !piece.includes('@') && /^[!-~]{30}|%[\dA-F]{2}|&\w+=/.test(piece);
}

function handInOf(address: string): HandIn | null {
  const found = FRAGMENT.exec(address);
  if (!found) return null;
  let fragment = address.slice(found.index + found[0].length);
  // A redirect holds the link, escaped, in one of its own parameters.
  while (/^\w+%(25)*(26|3D)/i.test(fragment)) fragment = unescaped(fragment.split('&')[0]!);
  const [bare, whole] = [withoutPunctuation(fragment), fragment];
  const handIn = read(bare);
  return handIn.work || bare === whole || !read(whole).work ? handIn : read(whole);
}

function read(fragment: string): HandIn {
  const link = new URLSearchParams(fragment);
  const name = link.get('name')?.trim() ?? '';
  try {
    // Half of an escape counts as a character, so the size alone would not show that it is cut.
    if (link.get('size')) decodeURIComponent(fragment);
    const work = routeOf(link).link;
    return { name, work: work && filesIn(work).length > 0 ? work : null };
  } catch (error) {
    return { name, work: null, problem: error instanceof RangeError ? error.message : CUT_OFF };
  }
}

/** Less the marks of the sentence around it. A bracket or a quote that it has opened is its own. */
function withoutPunctuation(fragment: string): string {
  const count = (mark: string): number => fragment.split(mark).length - 1;
  const spare: Record<string, number> = { ')': count(')') - count('('), "'": count("'") % 2 };
  const isLoose = (mark = ''): boolean => /[.:!?*_’…]/.test(mark) || spare[mark]!-- > 0;
  let end = fragment.length;
  while (isLoose(fragment[end - 1])) end--;
  return fragment.slice(0, end);
}

/** Unlike `decodeURIComponent`, it takes a text that is cut short. */
function unescaped(text: string): string {
  return new URLSearchParams(`text=${text.replaceAll('+', '%2B')}`).get('text')!;
}

function isSameWork(a: HandIn, b: HandIn): boolean {
  return JSON.stringify([...a.work!]) === JSON.stringify([...b.work!]);
}
