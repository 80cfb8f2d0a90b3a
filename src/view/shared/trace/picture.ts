import type { Row } from '../../../model/trace/rows.ts';
import type { Sheet } from '../../../model/trace/stepping.ts';
import { causesOf, sourceOf } from '../../../model/trace/trace.ts';
import type { Picture } from '../marbles/diagram.ts';
import type { Lane, Marble } from '../marbles/lane.ts';
import { toneOfWords } from '../marbles/tones.ts';
import { eventInWords, gistOf, labelOf, type Remark } from './wording.ts';

/** The steps of one row that are drawn as one marble: a single one, or a flood. */
export interface Heap {
  readonly column: number;
  /** Indices of the sheet's steps. */
  readonly steps: number[];
}

/** A row with more steps than this in one frame has them in a heap. */
export const MOST_IN_A_FRAME = 4;
const LONGEST_RULER = 500;

/** The steps of a frame share a column, until a row has a second one. */
export function pictureOf(sheet: Sheet, remark?: Remark): Picture {
  const { steps, rowsOfSteps, rows, place, frame: faultFrame, isRealTime } = sheet;
  const heaps = new Map<Row, Heap[]>(rows.map((row) => [row, []]));
  const ruler: string[] = [];
  let [column, cursor, fault] = [-1, 0, null as number | null];

  for (let start = 0, end = 0; start < steps.length; start = end) {
    const { frame } = steps[start]!;
    const counts = new Map<Row, number>();
    for (; steps[end]?.frame === frame; end++) {
      for (const row of rowsOfSteps[end]!) counts.set(row, (counts.get(row) ?? 0) + 1);
    }
    if (faultFrame !== undefined && fault === null && frame >= faultFrame) {
      // A frame in which nothing was emitted has a column only if that is the fault.
      if (frame > faultFrame) ruler[++column] = String(faultFrame);
      fault = frame > faultFrame ? column : column + 1;
    }
    ruler[++column] = String(frame);
    for (let step = start; step < end; step++) {
      for (const row of rowsOfSteps[step]!) {
        const last = heaps.get(row)!.at(-1);
        const isHeaped = last && last.steps[0]! >= start && counts.get(row)! > MOST_IN_A_FRAME;
        if (isHeaped) last.steps.push(step);
        else
          heaps
            .get(row)!
            .push({ column: last?.column === column ? ++column : column, steps: [step] });
        if (step === place) cursor = heaps.get(row)!.at(-1)!.column;
      }
    }
  }
  if (faultFrame !== undefined && fault === null) ruler[(fault = ++column)] = String(faultFrame);
  const hasRuler = !isRealTime && column < LONGEST_RULER;
  return {
    lanes: lanesOf(sheet, heaps, remark),
    columns: column + 1,
    cursor,
    fault,
    ruler: hasRuler ? Array.from({ length: column + 1 }, (_, at) => ruler[at] ?? '') : [],
  };
}

/** The sheet's rows with their marbles, each of which has the index of a step as its key. */
export function lanesOf(
  sheet: Sheet,
  heaps: ReadonlyMap<Row, readonly Heap[]>,
  remark?: Remark,
): Lane[] {
  const { trace, rows, steps, place, event, cursor } = sheet;
  const causes = new Set(event && cursor !== null ? causesOf(trace, event) : []);

  const marbleOf = (row: Row, { column, steps: own }: Heap): Marble => {
    const isCurrent = cursor !== null && steps[place] === event && own.includes(place);
    const key = isCurrent ? place : own.at(-1)!;
    const step = steps[key]!;
    const isEnd = step.kind !== 'next' && step.kind !== 'subscribe';
    const isHeap = own.length > 1;
    return {
      key,
      column,
      // Few marbles of a long trace are ever drawn, so each works out its words only when asked.
      get label() {
        return isHeap && !isCurrent ? `×${own.length}` : labelOf(step);
      },
      get title() {
        const among = isHeap ? `, ${own.indexOf(key) + 1} of ${own.length}` : '';
        return eventInWords(trace, step, row.name) + (remark?.(step) ?? '') + among;
      },
      get tone() {
        if (step.kind === 'next') return toneOfWords(gistOf(step));
        return step.kind === 'error' ? 'red' : step.kind === 'subscribe' ? 'teal' : 'grey';
      },
      looks: [
        isCurrent ? 'current' : own[0]! > place ? 'future' : causes.has(step) && 'related',
        isHeap && 'many',
        step.kind === 'subscribe' && 'start',
        isEnd && (row.kind === 'inner' ? 'stop' : 'end'),
        step.kind === 'unsubscribe' && 'cut',
      ],
    };
  };

  return rows.map((row, index): Lane => {
    const { key, name, kind, place: at, depth, isOpen, group } = row;
    const own = heaps.get(row) ?? [];
    const held = own
      .findLast((heap) => heap.steps[0]! <= place)
      ?.steps.findLast((step) => step <= place);
    const isNewGroup =
      !depth && rows.findLast((other, at) => at < index && !other.depth)?.group !== group;
    return {
      key,
      name,
      note: isNewGroup ? (group ?? '') : '',
      value: held === undefined ? '' : gistOf(steps[held]!),
      startsGroup: row.isFirst || isNewGroup || depth < (rows[index - 1]?.depth ?? 0),
      marbles: own.map((heap) => marbleOf(row, heap)),
      depth,
      isOpen,
      operator: kind === 'stage' && /operator|creation/.test(at?.kind ?? '') ? at?.name : undefined,
      source: at?.file ? sourceOf(at) : undefined,
    };
  });
}
