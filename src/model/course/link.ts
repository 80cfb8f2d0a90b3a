import { deflateSync, inflateSync, strFromU8, strToU8 } from 'fflate';
import * as v from 'valibot';
import { placeInText, type Link } from '../marbles/link.ts';
import { placeInLink } from './lessons/link.ts';
import { filesIn, hashOf, notebookOf, type Notebook } from './notebook.ts';
import { CONTENTS, PAGES } from './path.ts';
import { routeTo, type Route } from './route.ts';

declare function btoa(bytes: string): string;
declare function atob(base64: string): string;

const MAX_BYTES = 1_000_000;
const TOO_LONG = `A link may hold at most ${MAX_BYTES} bytes of work.`;
const CUT_OFF = 'Its code is cut off or changed. Copy the whole of the link again.';
const COPY = /^[\da-f]{16}$/;

const values = v.record(v.string(), v.union([v.string(), v.literal(true)]));

/** The inverse of `routeOf`. It throws if the work is too long for a link. */
export function fragmentOf({ page, link, copy, mine, place }: Route): string {
  const parts = [copy && `&copy=${copy}`, mine && `&mine=${mine}`, link && `&work=${pack(link)}`];
  return `#${page.id}${parts.filter(Boolean).join('')}${placeInText(place)}`;
}

/** The error for a bad link says what would do. */
export function routeOf(link: Link): Route {
  const packed = link.get('work');
  const work = packed === null ? spelledOutIn(link) : unpack(packed);
  const stray = filesIn(work ?? new Map()).find(({ draft, file }) => !isKnown(draft.page, file));
  if (stray) throw new RangeError(`There is no exercise "${stray.file.slice(0, 40)}".`);

  if (link.get('lesson') !== null) {
    const { lesson, ...place } = placeInLink(link);
    return {
      ...routeTo(
        PAGES.find(({ id }) => id === `lesson=${lesson.name}`)!,
        work,
      ),
      place,
    };
  }
  const name = link.get('exercise')?.trim().toLowerCase();
  if (!name) return routeTo(CONTENTS, work);
  const page = PAGES.find(({ id }) => id === `exercise=${name}`);
  if (!page) {
    const names = PAGES.flatMap(({ id }) => /^exercise=(.*)/.exec(id)?.[1] ?? []).join(', ');
    throw new RangeError(`There is no exercise "${name.slice(0, 40)}". Choose from: ${names}.`);
  }
  const [copy, mine] = [link.get('copy'), link.get('mine')];
  if ([copy, mine].some((id) => id !== null && !COPY.test(id)) || (copy && !work))
    throw new RangeError(CUT_OFF);
  return { ...routeTo(page, work), copy, mine };
}

/** The format's version, the deflated JSON, and a hash by which a damaged link is told. */
function pack(work: Notebook): string {
  const entries = [...work].map(([key, { value }]) => [key, value] as const);
  const json = strToU8(JSON.stringify(Object.fromEntries(entries)));
  if (json.length > MAX_BYTES) throw new RangeError(TOO_LONG);
  const base64 = btoa(strFromU8(deflateSync(json, { level: 9 }), true));
  const data = base64.replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
  return `1.${data}.${hashOf(data).slice(0, 8)}`;
}

function unpack(text: string): Notebook {
  if (text.length > 2 * MAX_BYTES) throw new RangeError(TOO_LONG);
  if (parseInt(text) > 1) throw new RangeError('It was made by a newer Marblesweeper.');
  // Whatever follows is the punctuation of the message that the link came in.
  const [, data = '', hash] = /^1\.([\w-]+)\.(\w{8})/.exec(text) ?? [];
  if (hash !== hashOf(data).slice(0, 8)) throw new RangeError(CUT_OFF);
  const bytes = strToU8(atob(data.replaceAll('-', '+').replaceAll('_', '/')), true);
  const json = inflateSync(bytes, { out: new Uint8Array(MAX_BYTES + 1) });
  if (json.length > MAX_BYTES) throw new RangeError(TOO_LONG);
  const parsed = v.safeParse(v.pipe(v.string(), v.parseJson(), values), strFromU8(json));
  if (!parsed.success) throw new RangeError(CUT_OFF);
  // What passed, and what is trusted, is for the reader's browser to say.
  const isWork = ([key]: [string, unknown]): boolean =>
    /^(code\/[^/]+|(linked|sent)\/[^/]+\/[\da-f]{16}|(done|shown)\/[\w=/-]{1,80})$/.test(key);
  return withPlainLines(Object.entries(parsed.output).filter(isWork));
}

/** The form that can be written by hand: `&done=lesson.cell&size=5&code.win=…`. */
function spelledOutIn(link: Link): Notebook | null {
  const code = [...link].filter(([key]) => key.startsWith('code.'));
  const [size, done] = [link.get('size'), link.get('done')];
  const { length } = code.map(([, text]) => text).join('');
  if (size !== null && Number(size) !== length) throw new RangeError(CUT_OFF);
  if (length > MAX_BYTES) throw new RangeError(TOO_LONG);
  if (code.length === 0 && done === null) return null;
  const marked = PAGES.filter(({ id }) => done?.split(',').includes(id.replace('=', '.')));
  return withPlainLines([
    ...code.map(([key, text]) => [key.replace('.', '/'), text] as const),
    ...marked.map(({ id }) => [`done/${id}`, true] as const),
  ]);
}

/** The editor knows one line ending. */
function withPlainLines(entries: (readonly [string, string | true])[]): Notebook {
  return notebookOf(
    entries.map(([key, value]) => [key, value === true || value.replace(/\r\n?/g, '\n')]),
  );
}

function isKnown(page: string, file: string): boolean {
  const isExercise = PAGES.some(({ id, kind }) => id === page && kind === 'exercise');
  return isExercise || /^[\w-]{1,40}\.ts$/.test(file);
}
