// Whose work a page shows: a link's or the reader's, and never a mixture.
import type { Files } from '../marbles/program.ts';
import type { Change } from './changes.ts';
import {
  assignmentKey,
  codeOf,
  copyIdOf,
  draftsOf,
  hasMark,
  notebookWith,
  type Draft,
  type Notebook,
} from './notebook.ts';
import type { Page } from './path.ts';
import type { CourseState, Route } from './route.ts';

/** All that a page needs to know. */
export interface Shown {
  readonly route: Route;
  readonly openings: number;
  readonly source: 'own' | 'link' | 'copy';
  readonly notebook: Notebook;
  readonly draft: Draft;
  readonly code: Files;
  /** The link's code, or what a copy was made from. */
  readonly sent: Files;
  /** The link holds nothing for this page, or the copy is not in this browser. */
  readonly isMissing: boolean;
  /** The reader's copy of the link's code, if they have made one. */
  readonly myCopy: string | null;
  /** A stranger's code runs only when the reader says so. */
  readonly mayRun: boolean;
}

export function shownAt({ route, openings, hasRun }: CourseState, own: Notebook): Shown {
  const { page, link, copy, mine } = route;
  const copies = draftsOf(own, page.id).flatMap(({ copy }) => copy ?? []);
  const hasMine = copies.some((id) => id === mine);
  const isLink = link !== null && !hasMine;
  const notebook = isLink ? link : own;
  const draft = { page: page.id, copy: isLink ? copy : mine };
  const code = codeOf(notebook, draft);
  const isHeld =
    page.kind === 'lesson'
      ? hasMark(notebook, 'done', draft) || hasMark(notebook, 'shown', draft)
      : page.kind === 'contents' || Object.keys(code).length > 0;
  const isTrusted = mine ? hasMark(own, 'trusted', draft) : acceptancesOf(page, own).length === 0;
  return {
    route,
    openings,
    source: isLink ? 'link' : mine ? 'copy' : 'own',
    notebook,
    draft,
    code,
    sent: link ? codeOf(link, { page: page.id, copy }) : codeOf(own, draft, true),
    isMissing: (isLink || mine !== null) && !isHeld,
    myCopy: (isLink && copies.find((id) => id === copyIdOf(code))) || null,
    mayRun: hasRun || (!isLink && isTrusted),
  };
}

/** What it takes to keep a page's assignment, unless the notebook has it as it is. */
export function acceptancesOf(page: Page, own: Notebook): Change[] {
  if (page.kind !== 'exercise' || !page.exercise.assignment) return [];
  const { name, assignment } = page.exercise;
  const isKept = own.get(assignmentKey(name))?.value === assignment.packed;
  return isKept ? [] : [{ kind: 'accept', name, packed: assignment.packed }];
}

export function isSamePage(a: Shown, b: Shown): boolean {
  // Typing turns a link into a copy under the cursor. Any other change of source is another page.
  const isSameWork = a.source === b.source || a.source === 'link';
  return a.openings === b.openings && a.isMissing === b.isMissing && isSameWork;
}

/** Where an edit goes. One to a link's code goes to the reader's copy of it. */
export function draftToEdit({ source, draft, sent }: Shown): Draft {
  return source === 'link' ? { ...draft, copy: copyIdOf(sent) } : draft;
}

/** "Keep as mine" takes the link's work, with the code that is on the screen. */
export function adoptionOf({ route, source, code }: Shown): Change {
  const work = new Map([...(route.link ?? []), ...notebookWith(source === 'copy' ? code : {})]);
  return { kind: 'adopt', work };
}
