import { LANE_IDS, type LaneId } from './lanes.ts';
import type { Step } from './steps.ts';

/** Steps of one lane that are drawn as one marble: a single one, or a flood. */
export interface Bunch {
  readonly first: Step;
  last: Step;
  /** How many emissions it stands for. */
  count: number;
  readonly column: number;
}

const DEPTH = Object.fromEntries(LANE_IDS.map((id, depth) => [id, depth])) as Record<
  LaneId,
  number
>;

/**
 * Lays steps out so that they read down each column and then to the right. What one move causes
 * shares a column for as long as it flows downwards. A run is bunched, except at the cursor.
 */
export function bunchesOf(steps: readonly Step[], cursor: Step | null): Bunch[] {
  const bunches: Bunch[] = [];
  let column = -1;
  let inColumn: Bunch[] = [];

  steps.forEach((step, place) => {
    const before = steps[place - 1];
    const count = step.lane === 'ticks' ? step.value : 1;
    const standsOut = step === cursor || before === cursor;
    const isRun = before && continuesRun(before, step);

    const bunch = isRun && !standsOut && inColumn.find(({ last }) => last.lane === step.lane);
    if (bunch) {
      bunch.last = step;
      bunch.count += count;
      return;
    }
    const joins = isRun ? !standsOut : before && flowsDown(before, step);
    if (!joins) [column, inColumn] = [column + 1, []];
    const next = { first: step, last: step, count, column };
    bunches.push(next);
    inColumn.push(next);
    if (step.seconds === undefined) return;
    const second: Step = { ...step, lane: 'seconds', value: step.seconds, seconds: undefined };
    bunches.push({ first: second, last: second, count: 1, column });
  });
  return bunches;
}

function continuesRun(before: Step, step: Step): boolean {
  return before.lane === 'faces' && step.lane === 'faces';
}

function flowsDown(before: Step, step: Step): boolean {
  if ((before.lane === 'press' || before.lane === 'touch') && step.lane === 'move') {
    return 'cell' in step.value && step.value.cell === before.value.cell;
  }
  return (
    step.cause !== null && step.cause === before.cause && DEPTH[step.lane] > DEPTH[before.lane]
  );
}
