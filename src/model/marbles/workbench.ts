import { BehaviorSubject, distinctUntilChanged, map, type Observable } from 'rxjs';
import { edited, type Edit } from './edit.ts';
import { stepsOf, type Result, type Texts } from './result.ts';
import { syntaxProblem } from './text.ts';

/** What a link keeps of a diagram. */
export interface Place {
  /** How many marbles have been emitted, or null for no cursor. */
  readonly step: number | null;
  /** The last good text of each line that was changed, which is what runs. */
  readonly edits: Texts;
}

export interface WorkbenchState extends Place {
  readonly result: Result;
  /** As the student typed them, good or bad. */
  readonly typed: Texts;
  /** What is wrong with a line, or with the last change to it, by the line's key. */
  readonly problems: Texts;
}

export const START: Place = { step: null, edits: {} };

/** A diagram in a student's hands. Its owner runs each of `edits$`, and hands the result to `show`. */
export class Workbench {
  readonly state$: Observable<WorkbenchState>;
  readonly edits$: Observable<Texts>;
  readonly #state: BehaviorSubject<WorkbenchState>;
  readonly #problemIn: typeof syntaxProblem;

  constructor(result: Result, { step, edits }: Place = START, problemIn = syntaxProblem) {
    this.#problemIn = problemIn;
    this.#state = new BehaviorSubject({ result, step, edits, typed: edits, problems: {} });
    this.state$ = this.#state.asObservable();
    this.edits$ = this.state$.pipe(
      map(({ edits }) => edits),
      distinctUntilChanged(),
    );
    if (step !== null) this.seek(step);
  }

  get state(): WorkbenchState {
    return this.#state.value;
  }

  show(result: Result): void {
    this.#change({ result, step: null });
  }

  seek(step: number): void {
    this.#change({ step: Math.max(0, Math.min(step, stepsOf(this.state.result).length)) });
  }

  /** With no cursor yet, forwards begins at the first marble and backwards at the last. */
  step(direction: 1 | -1): void {
    const outside = direction === 1 ? 0 : Infinity;
    this.seek((this.state.step ?? outside) + direction);
  }

  type(key: string, text: string): void {
    const typed = { ...this.state.typed, [key]: text };
    const problems = this.#problemsIn(typed);
    if (key in problems) this.#change({ typed, problems });
    else this.#change({ typed, problems, step: null, edits: { ...this.state.edits, [key]: text } });
  }

  /** `text` is what the edit applies to. All of a drag applies to the line as it was at the start. */
  edit(key: string, edit: Edit, text = this.#textOf(key)): void {
    const outcome = edited(text, edit);
    if ('text' in outcome) this.type(key, outcome.text);
    else this.#change({ problems: { ...this.state.problems, [key]: outcome.problem } });
  }

  reset(): void {
    this.#change({ step: null, edits: {}, typed: {}, problems: {} });
  }

  #textOf(key: string): string {
    const { edits, result } = this.state;
    return edits[key] ?? result.lines.find((line) => line.key === key)?.text ?? '';
  }

  #problemsIn(typed: Texts): Texts {
    const found = this.state.result.lines.flatMap(
      ({ key, letters, takesAnyLetter }): [string, string][] => {
        const problem = this.#problemIn(typed[key] ?? '', takesAnyLetter ? null : letters);
        return problem ? [[key, problem]] : [];
      },
    );
    return Object.fromEntries(found);
  }

  #change(changes: Partial<WorkbenchState>): void {
    this.#state.next({ ...this.state, ...changes });
  }
}
