import { BehaviorSubject, distinctUntilChanged, map, Subject, type Observable } from 'rxjs';
import * as v from 'valibot';
import type { Face } from '../cell.ts';
import { postedTrace, problem, SandboxError, shortText } from '../marbles/reports.ts';
import { shortLiteralOf } from '../marbles/values.ts';
import type { Field } from '../minefield.ts';
import type { Move } from '../move.ts';
import { DEFAULT_RULES } from '../rules.ts';
import type { Playable, PlayableCell } from '../shared/playable.ts';
import type { Touch } from '../shared/touch.ts';
import type { Status } from '../status.ts';

export interface Start {
  readonly kind: 'start';
  readonly field: Field;
  readonly seed: number;
  readonly exercise: string;
  readonly longPressMs: number;
}

/** What the page asks of play.sandbox.ts. */
export type PlayRequest =
  | Start
  | { readonly kind: 'move'; readonly move: Move }
  | { readonly kind: 'touch'; readonly touch: Touch }
  | { readonly kind: 'new-game' };

/** How many of its latest values are listed, of a stream that paints nothing. */
export const MOST_VALUES = 12;

const FACES = [
  ...([0, 1, 2, 3, 4, 5, 6, 7, 8, 'covered', 'flag', 'question'] as const),
  ...(['mine-found', 'mine-missed', 'mine-hit', 'wrong-flag', 'wrong-question'] as const),
];

const snapshot = v.object({
  problem: v.nullable(problem),
  faces: v.array(v.picklist(FACES)),
  status: v.picklist(['ready', 'playing', 'paused', 'won', 'lost']),
  minesLeft: v.number(),
  seconds: v.number(),
  values: v.pipe(v.array(shortText), v.maxLength(MOST_VALUES)),
  trace: v.optional(postedTrace),
});
export type Snapshot = v.InferOutput<typeof snapshot>;

export const FIRST: Snapshot = {
  problem: null,
  faces: [],
  status: 'ready',
  minesLeft: 0,
  seconds: 0,
  values: [],
};

/** A student's code wrote the values, so one that no board could show becomes the problem. */
export function snapshotOf(values: unknown): Snapshot {
  const parsed = v.safeParse(snapshot, values, { abortEarly: true });
  if (parsed.success) return parsed.output;
  const [{ input, path }] = parsed.issues;
  const message = `The board cannot show ${shortLiteralOf(input)} for its ${String(path?.[0].key)}.`;
  return { ...FIRST, problem: { kind: 'error', message } };
}

/** The page's side of a game that runs in the sandbox: snapshots come in, and moves go out. */
export class RemoteGame implements Playable {
  readonly field: Field;
  readonly rules = DEFAULT_RULES;
  readonly cells: readonly PlayableCell[];

  readonly #snapshot = new BehaviorSubject(FIRST);
  readonly #moves = new Subject<Move>();

  readonly move$ = this.#moves.asObservable();
  readonly status$ = this.#follow(({ status }) => status);
  readonly isHidden$ = this.#follow(({ status }) => status === 'paused');
  readonly minesLeft$ = this.#follow(({ minesLeft }) => minesLeft);
  readonly seconds$ = this.#follow(({ seconds }) => seconds);
  /** The latest values of a stream that paints nothing. */
  readonly values$ = this.#follow(({ values }) => values.join(', '));
  readonly trace$ = this.#follow(({ trace }) => trace);

  constructor(field: Field) {
    this.field = field;
    this.cells = Array.from({ length: field.columns * field.rows }, (_, index) => {
      const faceIn = ({ faces }: Snapshot): Face => faces[index] ?? 'covered';
      return cellOf(this.#follow(faceIn), () => faceIn(this.#snapshot.value));
    });
  }

  get status(): Status {
    return this.#snapshot.value.status;
  }

  play(move: Move): void {
    this.#moves.next(move);
  }

  /** Throws a `SandboxError` for a snapshot that reports a problem. */
  show(posted: unknown): void {
    const next = snapshotOf(posted);
    if (next.problem) throw new SandboxError(next.problem);
    this.#snapshot.next(next);
  }

  #follow<T>(part: (snapshot: Snapshot) => T): Observable<T> {
    return this.#snapshot.pipe(map(part), distinctUntilChanged());
  }
}

function cellOf(face$: Observable<Face>, read: () => Face): PlayableCell {
  return {
    face$,
    get face() {
      return read();
    },
    get clicked() {
      return typeof read() === 'number';
    },
    get mark() {
      const face = read();
      return face === 'flag' || face === 'question' ? face : 'none';
    },
  };
}
