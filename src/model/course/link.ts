import * as v from 'valibot';
import { escaped, placeInText, type Link } from '../marbles/link.ts';
import { ASSIGNMENT_NAME, assignmentIn, pageOf } from './assignment.ts';
import { placeInLink } from './lessons/link.ts';
import { filesIn, notebookOf, SENDER, type Notebook } from './notebook.ts';
import { CUT_OFF, MAX_BYTES, pack, TOO_LONG, unpack } from './packing.ts';
import { CONTENTS, PAGES, TEACHING, type Page } from './path.ts';
import { PLAYGROUND_FILE, playgroundNamed } from './playground/page.ts';
import { routeTo, type Route } from './route.ts';

const COPY = /^[\da-f]{16}$/;

const values = v.record(v.string(), v.union([v.string(), v.literal(true)]));

/** The inverse of `routeOf`. It throws if the work is too long for a link. */
export function fragmentOf({ page, link, copy, mine, place }: Route): string {
  const assignment = page.kind === 'exercise' && page.exercise.assignment;
  const name = link?.get(SENDER)?.value;
  const work = [...(link ?? [])].flatMap(([key, { value }]) =>
    key === SENDER ? [] : [[key, value]],
  );
  const parts = [
    assignment
      ? `assignment=${assignment.packed}`
      : page.kind === 'playground'
        ? `playground=${escaped(page.name)}`
        : page.id,
    copy && `copy=${copy}`,
    mine && `mine=${mine}`,
    // In plain sight and before the work, so that a link which is cut short still says whose it is.
    name && `name=${escaped(String(name))}`,
    link && `work=${pack(Object.fromEntries(work) as object)}`,
  ];
  return `#${parts.filter(Boolean).join('&')}${placeInText(place)}`;
}

/** The error for a bad link says what would do. */
export function routeOf(link: Link): Route {
  const teaching = TEACHING.find(({ id }) => link.get(id) !== null);
  if (teaching) return routeTo(teaching);
  const packed = link.get('work');
  const work = packed === null ? spelledOutIn(link) : workIn(packed, link.get('name'));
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
  const page = pageIn(link);
  if (page === CONTENTS) return routeTo(page, work);
  const [copy, mine] = [link.get('copy'), link.get('mine')];
  if ([copy, mine].some((id) => id !== null && !COPY.test(id)) || (copy && !work))
    throw new RangeError(CUT_OFF);
  return { ...routeTo(page, work), copy, mine };
}

function pageIn(link: Link): Page {
  const playground = link.get('playground');
  if (playground !== null) return playgroundNamed(playground);
  const assignment = link.get('assignment');
  if (assignment !== null) return pageOf(assignmentIn(assignment));
  const name = link.get('exercise')?.trim().toLowerCase();
  const page = name ? PAGES.find(({ id }) => id === `exercise=${name}`) : CONTENTS;
  if (page) return page;
  const names = PAGES.flatMap(({ id }) => /^exercise=(.*)/.exec(id)?.[1] ?? []).join(', ');
  throw new RangeError(`There is no exercise "${name?.slice(0, 40)}". Choose from: ${names}.`);
}

function workIn(packed: string, name: string | null): Notebook {
  // What passed, and what is trusted, is for the reader's browser to say.
  const isWork = ([key]: [string, unknown]): boolean =>
    /^((code|assignment)\/[^/]+|(linked|sent)\/[^/]+\/[\da-f]{16}|(done|shown)\/[\w=/-]{1,80})$/.test(
      key,
    );
  const work = Object.entries(unpack(packed, values)).filter(isWork);
  return withPlainLines(name ? [...work, [SENDER, name]] : work);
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
  return (
    isExercise ||
    ASSIGNMENT_NAME.test(file) ||
    PLAYGROUND_FILE.test(file) ||
    /^[\w-]{1,40}\.ts$/.test(file)
  );
}
