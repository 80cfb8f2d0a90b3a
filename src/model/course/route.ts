import type { Files } from '../marbles/program.ts';
import { START, type Place } from '../marbles/workbench.ts';
import { draftsOf, notebookWith, type Notebook } from './notebook.ts';
import { CONTENTS, type Page } from './path.ts';

/** What an address names. */
export interface Route {
  readonly page: Page;
  /** The work that came in a link. It is never changed, and nothing is added to it. */
  readonly link: Notebook | null;
  /** One of the copies in that link. */
  readonly copy: string | null;
  /** One of the reader's own copies, which is then shown in the link's place. */
  readonly mine: string | null;
  /** A lesson's step and edits. */
  readonly place: Place;
}

/** The dialog, or a game that runs on a student's code. */
export type Screen =
  | { readonly kind: 'dialog'; readonly isLinked: boolean }
  | { readonly kind: 'game'; readonly route: Route; readonly code: Files };

export interface CourseState {
  readonly route: Route;
  /** A new object each time that it must be opened. */
  readonly screen: Screen | null;
  /** Rises when the page must be built anew. It stays when typing makes a copy. */
  readonly openings: number;
  /** Whether the reader has pressed Run on this page. */
  readonly hasRun: boolean;
  /** Where the student left each lesson, by its page's id. */
  readonly lessons: Readonly<Record<string, Place>>;
}

export type Navigation =
  | { readonly kind: 'link'; readonly route: Route }
  | { readonly kind: 'menu' | 'turn'; readonly page: Page; readonly copy?: string }
  | { readonly kind: 'edited' | 'my-copy'; readonly mine: string | null }
  | { readonly kind: 'as-sent' | 'play'; readonly code: Files }
  | { readonly kind: 'marbles'; readonly place: Place }
  | { readonly kind: 'leave-link' | 'run' | 'back-to-code' };

export const CLOSED: CourseState = {
  route: routeTo(CONTENTS),
  screen: null,
  openings: 0,
  hasRun: false,
  lessons: {},
};

export function routeTo(page: Page, link: Notebook | null = null): Route {
  return { page, link, copy: null, mine: null, place: START };
}

/** The reducer. */
export function courseAfter(state: CourseState, navigation: Navigation): CourseState {
  const { route } = state;
  const { page, link } = route;
  // Marbles that belong to a link's work are not the student's own.
  const lessons = link ? state.lessons : { ...state.lessons, [page.id]: route.place };
  const own = (page: Page): Route => ({ ...routeTo(page), place: lessons[page.id] ?? START });
  const open = (route: Route): CourseState => {
    return { ...state, route, lessons, hasRun: false, openings: state.openings + 1 };
  };

  switch (navigation.kind) {
    case 'link':
      return { ...open(navigation.route), screen: { kind: 'dialog', isLinked: true } };
    case 'menu':
      return { ...open(own(navigation.page)), screen: { kind: 'dialog', isLinked: false } };
    case 'turn': {
      const { page, copy = null } = navigation;
      if (!link) return open({ ...own(page), mine: copy });
      // A page for which the link holds only a copy opens on that.
      return open({
        ...routeTo(page, link),
        copy: copy ?? draftsOf(link, page.id)[0]?.copy ?? null,
      });
    }
    case 'leave-link':
      return open(own(page));
    case 'my-copy':
      return open({ ...route, mine: navigation.mine });
    case 'as-sent':
      return open({ ...route, link: link ?? notebookWith(navigation.code), mine: null });
    case 'edited':
      return { ...state, route: { ...route, mine: navigation.mine } };
    case 'marbles':
      return { ...state, route: { ...route, place: navigation.place } };
    case 'run':
      return { ...state, hasRun: true };
    case 'play':
      return { ...state, screen: { kind: 'game', route, code: navigation.code } };
    case 'back-to-code':
      return { ...state, screen: { kind: 'dialog', isLinked: false } };
  }
}
