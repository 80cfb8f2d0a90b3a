// Which page of the course is open, and whose work it shows.
import type { Files } from '../marbles/program.ts';
import {
  codeOf,
  copyIdOf,
  draftsOf,
  hasMark,
  notebookWith,
  type Draft,
  type Notebook,
} from './notebook.ts';
import type { Page } from './path.ts';

export interface Route {
  readonly page: Page;
  /** The work that came in a link. It is never changed, and nothing is added to it. */
  readonly link: Notebook | null;
  /** One of the copies in that link. */
  readonly copy: string | null;
  /** One of the reader's own copies, which is then shown in the link's place. */
  readonly mine: string | null;
  /** Whether the reader has pressed Run on this page. */
  readonly hasRun: boolean;
  /** Rises when the page must be built anew. It stays when typing makes a copy. */
  readonly openings: number;
}

export type Navigation =
  | { readonly kind: 'turn'; readonly page: Page; readonly copy?: string | null }
  | { readonly kind: 'copied' | 'my-copy'; readonly mine: string }
  | { readonly kind: 'as-sent'; readonly sent: Files }
  | { readonly kind: 'leave' | 'run' };

/** All that a page needs to know. */
export interface Shown {
  readonly route: Route;
  readonly source: 'own' | 'link' | 'copy';
  /** The link's notebook, or else the reader's. Never a mixture. */
  readonly notebook: Notebook;
  readonly draft: Draft;
  readonly code: Files;
  /** What a copy was made from. */
  readonly sent: Files;
  /** The link holds nothing for this page, or the copy is not in this browser. */
  readonly isMissing: boolean;
  /** The reader's copy of the link's code, if they have made one. */
  readonly myCopy: string | null;
  /** A stranger's code runs only when the reader says so. */
  readonly mayRun: boolean;
}

export function routeTo(page: Page, link: Notebook | null = null): Route {
  return { page, link, copy: null, mine: null, hasRun: false, openings: 0 };
}

export function routeAfter(route: Route, navigation: Navigation): Route {
  const { page, link } = route;
  const anew = { hasRun: false, openings: route.openings + 1 };
  switch (navigation.kind) {
    case 'turn': {
      const { page, copy = null } = navigation;
      if (!link) return { ...routeTo(page), ...anew, mine: copy };
      // A page for which the link holds only a copy opens on that.
      const first = draftsOf(link, page.id)[0]?.copy ?? null;
      return { ...routeTo(page, link), ...anew, copy: copy ?? first };
    }
    case 'copied':
      return { ...route, mine: navigation.mine };
    case 'my-copy':
      return { ...route, ...anew, mine: navigation.mine };
    case 'as-sent':
      return { ...route, ...anew, link: link ?? notebookWith(navigation.sent), mine: null };
    case 'leave':
      return { ...routeTo(page), ...anew };
    case 'run':
      return { ...route, hasRun: true };
  }
}

export function shownAt(route: Route, own: Notebook): Shown {
  const { page, link, copy, mine, hasRun } = route;
  const hasCopy = (id: string | null): boolean =>
    id !== null && draftsOf(own, page.id).some(({ copy }) => copy === id);

  if (link && !hasCopy(mine)) {
    const draft = { page: page.id, copy };
    const code = codeOf(link, draft);
    const isHeld =
      page.kind === 'lesson'
        ? hasMark(link, 'done', draft) || hasMark(link, 'shown', draft)
        : page.kind === 'contents' || Object.keys(code).length > 0;
    const id = copyIdOf(code);
    const myCopy = hasCopy(id) ? id : null;
    const rest = { sent: code, isMissing: !isHeld, myCopy, mayRun: hasRun };
    return { route, source: 'link', notebook: link, draft, code, ...rest };
  }

  const draft = { page: page.id, copy: mine };
  return {
    route,
    source: mine ? 'copy' : 'own',
    notebook: own,
    draft,
    code: codeOf(own, draft),
    sent: link ? codeOf(link, { page: page.id, copy }) : codeOf(own, draft, true),
    isMissing: mine !== null && !hasCopy(mine),
    myCopy: null,
    mayRun: !mine || hasRun || hasMark(own, 'trusted', draft),
  };
}

/** What "Keep as mine" takes: the link's work, with the code that is on the screen. */
export function workToKeep({ route, source, code }: Shown): Notebook {
  return new Map([...(route.link ?? []), ...notebookWith(source === 'copy' ? code : {})]);
}
