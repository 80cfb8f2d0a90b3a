// What the playground reads in a student's code, and writes into it.
import { distinctUntilChanged, map, merge, scan, type Observable } from 'rxjs';
import type { Line, Texts } from '../../marbles/result.ts';

/** Under test/, so that its imports mean the same in a test that is saved there. */
export const CODE = 'test/answer.ts';
export const INPUTS = 'test/inputs.ts';
/** The types of that module. The sandbox supplies its values. */
export const INPUTS_TEXT = `import type { Observable } from 'rxjs';
import type { Game } from '../src/model/game.ts';
type Marbles = <T = string>(marbles: string, values?: Record<string, T>, error?: unknown) => Observable<T>;
/** Emits these marbles, a frame to a character, whether anybody listens or not. */
export declare const hot: Marbles;
/** Emits these marbles anew for each subscriber. */
export declare const cold: Marbles;
/** A real game, played again in virtual time. A frame is a millisecond. */
export declare const game: Game;`;

export function isTest(code: string): boolean {
  return /^import [^;]*from ['"]vitest['"]/m.test(code);
}

export function usesGame(code: string): boolean {
  return /^import \{[^}]*\bgame\b[^}]*\} from ['"]\.\/inputs/m.test(code);
}

/** The code, with the marbles of these lines as they were edited. */
export function withMarbles(code: string, lines: readonly Line[], edits: Texts): string {
  const strings = [...code.matchAll(/(['"`])([^'"`\n]*)\1/g)];
  const lineUpTo = (index: number): string => code.slice(code.lastIndexOf('\n', index) + 1, index);
  const changes = lines.flatMap(({ key, name, text }) => {
    const same = strings.filter(([, , content]) => content?.trim() === text?.trim());
    const own = same.find(({ index }) => lineUpTo(index).includes(name)) ?? same[0];
    const marbles = edits[key];
    if (!own || marbles === undefined || /['"`\\]/.test(marbles)) return [];
    const end = own.index + own[0].length - 1;
    return { start: end - own[2]!.trimStart().length, end, marbles: marbles.trimStart() };
  });
  return changes
    .sort((a, b) => b.start - a.start)
    .reduce(
      (text, { start, end, marbles }) => text.slice(0, start) + marbles + text.slice(end),
      code,
    );
}

/**
 * The code to run. A drag is written into the code, and comes back from the editor. It is left
 * out here, or the diagram would be drawn anew under the pointer.
 *
 *     dragged$   --b----
 *     code$      a--b-cb
 *     to run     a----cb
 */
export function withoutDragged(
  code$: Observable<string | null>,
  dragged$: Observable<string>,
): Observable<string | null> {
  type State = { toRun?: { code: string | null }; dragged?: string };
  return merge(
    dragged$.pipe(map((dragged) => (state: State) => ({ ...state, dragged }))),
    code$.pipe(
      map((code) => (state: State) => (code === state.dragged ? state : { toRun: { code } })),
    ),
  ).pipe(
    scan((state: State, change): State => change(state), {}),
    distinctUntilChanged((a, b) => a.toRun === b.toRun),
    map(({ toRun }) => toRun?.code ?? null),
  );
}
