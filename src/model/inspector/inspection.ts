import { BehaviorSubject, map, merge, type Observable } from 'rxjs';
import type { Game } from '../game.ts';
import {
  emissionsNear,
  stepsOutside,
  NO_SECRETS,
  indexOfStep,
  indexOfMove,
  secretsOf,
  stepsOf,
  type Secrets,
  type Step,
} from './steps.ts';
import type { Trace } from './trace.ts';

interface Choices {
  /** The id of the emission under the cursor, or null to keep up with the game. */
  readonly cursor: number | null;
  /** How many moves of a replay have been played. A live game has played them all. */
  readonly played: number;
  readonly cell: number;
  /** Whether the chosen cell is always that of the latest move. */
  readonly follows: boolean;
  readonly showsHidden: boolean;
  /** Whether the board is held still only until a cell has been picked on it. */
  readonly isPointing: boolean;
  /** The keys of the lanes that are neither drawn nor stepped through. */
  readonly hiddenLanes: ReadonlySet<string>;
}

/** All that the inspector shows at one time. */
export interface InspectorState {
  /** While live, only those of the nearest moves. */
  readonly steps: readonly Step[];
  /** The same, with those of the hidden lanes. */
  readonly allSteps: readonly Step[];
  readonly place: number;
  readonly isLive: boolean;
  readonly isCut: boolean;
  readonly cell: number;
  readonly follows: boolean;
  readonly showsHidden: boolean;
  readonly isPointing: boolean;
  readonly secrets: Secrets;
}

/** A trace with a cursor and a chosen cell. It reads the game, and never writes to it. */
export class Inspection {
  readonly trace: Trace;
  readonly game: Game;
  /** Says that `state` has changed. That takes a walk of the trace, so it is read once a frame. */
  readonly changed$: Observable<void>;

  readonly #choices = new BehaviorSubject<Choices>({
    cursor: null,
    played: Infinity,
    cell: 0,
    follows: true,
    showsHidden: false,
    isPointing: false,
    hiddenLanes: new Set(),
  });

  constructor(trace: Trace, game: Game) {
    this.trace = trace;
    this.game = game;
    this.changed$ = merge(this.#choices, trace.grown$, game.practice$).pipe(map(() => undefined));
  }

  get state(): InspectorState {
    return this.#stateOf(!this.isLive);
  }

  #stateOf(isWhole: boolean): InspectorState {
    const { cursor, played, follows, showsHidden, isPointing, hiddenLanes } = this.#choices.value;
    const cell = this.#chosenCell();
    const secrets = showsHidden ? NO_SECRETS : secretsOf(this.game, cell);
    const { emissions } = this.trace;
    const allSteps = stepsOf(
      isWhole ? emissions : emissionsNear(emissions, played, cell),
      cell,
      secrets,
    );
    const steps = stepsOutside(hiddenLanes, allSteps);
    const now = steps.findLastIndex(({ cause }) => (cause ?? Infinity) <= played);
    const place = cursor === null ? Math.max(0, now) : indexOfStep(steps, cursor);
    const [isLive, isCut] = [cursor === null, this.trace.isCut];
    return {
      steps,
      allSteps,
      place,
      isLive,
      isCut,
      cell,
      follows,
      showsHidden,
      isPointing,
      secrets,
    };
  }

  get isLive(): boolean {
    return this.#choices.value.cursor === null;
  }

  /** How many moves have changed the board by the cursor, or null while live. */
  get movesAtCursor(): number | null {
    const { cursor } = this.#choices.value;
    if (cursor === null) return null;
    const last = this.trace.emissions.findLast(({ id, cause }) => id <= cursor && cause !== null);
    return (last?.cause ?? 0) - Number(last?.lane === 'move');
  }

  /** Puts the cursor on an emission, or for null goes back to live. */
  select(cursor: number | null): void {
    // The lanes must not change under the cursor, so the cell stays as it is until live again.
    this.#change({ cursor, cell: this.#chosenCell(), isPointing: false });
  }

  /** Goes to a place among the steps of `state`. Past the last one is live. */
  seek(place: number): void {
    const { steps } = this.#stateOf(true);
    // While live the slider counts only the nearest steps, but it stands for the whole game.
    const count = this.isLive ? this.state.steps.length : steps.length;
    const isLast = place === count - 1;
    this.#goTo(steps, isLast ? steps.length - 1 : Math.round((place * steps.length) / count));
  }

  step(direction: 1 | -1): void {
    const { steps, place } = this.#stateOf(true);
    this.#goTo(steps, place + direction);
  }

  stepToMove(direction: 1 | -1): void {
    const { steps, place } = this.#stateOf(true);
    this.#goTo(steps, indexOfMove(steps, place, direction));
  }

  hideLanes(hiddenLanes: ReadonlySet<string>): void {
    this.#change({ hiddenLanes });
  }

  choose(cell: number): void {
    this.#change({ cell, follows: false });
  }

  /** Holds a live board still, so that a click picks a cell and makes no move; or lets it go. */
  togglePointing(): void {
    const { isLive, isPointing, place, steps } = this.state;
    if (isPointing) return this.select(null);
    this.#goTo(steps, place);
    this.#change({ isPointing: isLive });
  }

  pointAt(cell: number): void {
    this.choose(cell);
    if (this.#choices.value.isPointing) this.select(null);
  }

  followMoves(follows: boolean): void {
    this.#change({ follows, cell: this.#chosenCell() });
  }

  showHidden(showsHidden: boolean): void {
    this.#change({ showsHidden });
  }

  keepUpWith(played: number): void {
    this.#change({ played });
  }

  #goTo(steps: readonly Step[], place: number): void {
    this.select(steps[Math.max(0, place)]?.id ?? null);
  }

  #chosenCell(): number {
    const { cursor, played, cell, follows } = this.#choices.value;
    if (!follows || cursor !== null) return cell;
    for (let index = this.trace.emissions.length - 1; index >= 0; index--) {
      const emission = this.trace.emissions[index];
      if (emission?.lane !== 'move' || (emission.cause ?? 0) > played) continue;
      if ('cell' in emission.value && emission.value.cell !== null) return emission.value.cell;
    }
    return cell;
  }

  #change(changes: Partial<Choices>): void {
    this.#choices.next({ ...this.#choices.value, ...changes });
  }
}
