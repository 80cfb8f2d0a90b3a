import { distinctUntilChanged, map, of, startWith, switchScan, type Observable } from 'rxjs';
import { edited, type Edit } from './edit.ts';
import { columnsOf, stepsOf, type Line, type Result, type Texts } from './result.ts';
import { marblesOf, subscriptionsProblem, syntaxProblem } from './text.ts';

/** Where a diagram starts. A link has its step and edits, and an earlier state has all. */
export interface Place {
  /** How many marbles have been emitted, or null for no cursor. */
  readonly step: number | null;
  /** The last good text of each line that was changed, which is what runs. */
  readonly edits: Texts;
  /** As the student typed them, good or bad. */
  readonly typed?: Texts;
  /** What is wrong with a line, or with the last change to it, by the line's key. */
  readonly problems?: Texts;
}

export const START: Place = { step: null, edits: {} };

/** A request to move the cursor: by so many steps, or to a place. */
export type CursorMove = { readonly by: 1 | -1 } | { readonly to: number };

/** A marble, by the key of its line and its place there. */
export interface Spot {
  readonly line: string;
  readonly index: number;
}

export type WorkbenchEvent =
  | { readonly kind: 'step'; readonly step: number }
  /** An input's marble is chosen, or grabbed to be dragged. */
  | ({ readonly kind: 'choose' | 'grab' } & Spot)
  | { readonly kind: 'earlier' | 'later' | 'remove' }
  | { readonly kind: 'drag'; readonly column: number }
  /** By default it adds the line's first letter, after its last marble. */
  | {
      readonly kind: 'add';
      readonly line: string;
      readonly letter?: string;
      readonly column?: number;
    }
  | { readonly kind: 'type'; readonly line: string; readonly text: string }
  | { readonly kind: 'replace'; readonly edits: Texts };

/** A test's line may go with an edit, while its field stays. */
const GONE: Line = {
  key: '',
  name: '',
  role: 'input',
  text: '',
  letters: {},
  expected: null,
  actual: [],
};

interface Run {
  readonly result: Result;
}

export interface WorkbenchState<R extends Run = Run> extends Required<Place> {
  /** The latest run, and the edits that it was of. */
  readonly run: R;
  readonly runEdits: Texts;
  readonly chosen: Spot | null;
  /** A drag applies to the line as it was picked up, so the marbles passed on the way stay put. */
  readonly grabbed: (Spot & { readonly text: string; readonly result: Result }) | null;
}

interface Rules<R> {
  readonly place: Place;
  /** The run of `place.edits`. */
  readonly first: R;
  readonly run: (edits: Texts) => Observable<R>;
  readonly problemIn: (text: string, line: Line) => string | null;
}

/**
 * A diagram in a student's hands. An edit, e, shows at once, and its run, r, when that is ready.
 * A run that is overtaken is dropped.
 *
 *     event$   --e----ee---
 *     state$   s-e-r--ee-r-
 */
export function workbenchOf<R extends Run>(
  event$: Observable<WorkbenchEvent>,
  { place: { step, edits, typed = edits, problems = {} }, first, run, problemIn }: Rules<R>,
): Observable<WorkbenchState<R>> {
  const start: WorkbenchState<R> = {
    step: step && Math.min(step, stepsOf(first.result).length),
    edits,
    run: first,
    runEdits: edits,
    typed,
    problems,
    chosen: null,
    grabbed: null,
  };
  return event$.pipe(
    switchScan((state, event) => {
      const changes = changesBy(event, state, problemIn);
      const next = changes ? { ...state, ...changes } : state;
      if (next.edits === next.runEdits) return of(next);
      return run(next.edits).pipe(
        map((run) => ({ ...next, run, runEdits: next.edits, step: null })),
        startWith(next),
      );
    }, start),
    startWith(start),
    distinctUntilChanged(),
  );
}

/** Why this text will not do for a line of a test, or null if it will. */
export function lineProblem(text: string, { role, takesAnyLetter, letters }: Line): string | null {
  if (role === 'subscriptions') return subscriptionsProblem(text);
  return syntaxProblem(text, takesAnyLetter ? null : letters);
}

type Changes = Partial<Omit<WorkbenchState, 'run'>> | null;

function changesBy(
  event: WorkbenchEvent,
  { edits, run: { result }, typed, problems, chosen, grabbed }: WorkbenchState,
  problemIn: Rules<Run>['problemIn'],
): Changes {
  const lineOf = (key: string): Line => result.lines.find((line) => line.key === key) ?? GONE;
  const textOf = (key: string): string => edits[key] ?? lineOf(key).text ?? '';
  const type = (key: string, text: string): Changes => {
    const problem = problemIn(text, lineOf(key));
    // The problem of a bad text lasts. That of a refused edit goes at the next change.
    const others = Object.entries(problems).filter(([k]) => k !== key && typed[k] !== edits[k]);
    return {
      typed: { ...typed, [key]: text },
      problems: Object.fromEntries(problem ? [...others, [key, problem]] : others),
      edits: problem ? edits : { ...edits, [key]: text },
    };
  };
  const edit = (line: string, edit: Edit, text = textOf(line)): Changes => {
    const outcome = edited(text, edit);
    if ('problem' in outcome) return { problems: { ...problems, [line]: outcome.problem } };
    const index =
      edit.kind === 'remove'
        ? Math.max(0, edit.index - 1)
        : marblesOf(outcome.text).findLastIndex(({ frame }) => frame === edit.frame);
    return { ...type(line, outcome.text), chosen: { line, index } };
  };

  switch (event.kind) {
    case 'step':
      return { step: event.step };
    case 'choose':
      return event.line === chosen?.line && event.index === chosen.index ? null : { chosen: event };
    case 'grab':
      return { chosen: event, grabbed: { ...event, text: textOf(event.line), result } };
    case 'drag': {
      if (!grabbed) return null;
      const { line, index, text } = grabbed;
      return edit(
        line,
        { kind: 'move', index, frame: frameAt(grabbed.result, event.column) },
        text,
      );
    }
    case 'add': {
      const { line, column, letter = Object.keys(lineOf(line).letters)[0] ?? 'a' } = event;
      const next = (marblesOf(textOf(line)).at(-1)?.frame ?? -1) + 1;
      const frame = column === undefined ? next : frameAt(result, column);
      return edit(line, { kind: 'add', letter, frame });
    }
    case 'type':
      return type(event.line, event.text);
    case 'replace':
      return { step: null, edits: event.edits, typed: event.edits, problems: {}, chosen: null };
    default: {
      const marble = chosen && marblesOf(textOf(chosen.line))[chosen.index];
      if (!marble) return null;
      const { line, index } = chosen;
      if (event.kind === 'remove') return edit(line, { kind: 'remove', index });
      return edit(line, {
        kind: 'move',
        index,
        frame: marble.frame + (event.kind === 'later' ? 1 : -1),
      });
    }
  }
}

/** The frame of a column. One that stands for a stretch of time gives the start of that. */
function frameAt(result: Result, column: number): number {
  const frames = columnsOf(result);
  const at = Math.max(0, Math.min(column, frames.length));
  const known = frames.slice(0, at + 1).findLastIndex((frame) => frame !== null);
  return (frames[known] ?? 0) + at - known;
}
