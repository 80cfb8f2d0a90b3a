import type { Trace, TraceEvent } from './trace.ts';

export const HIDDEN = 'hidden';

/** The code that stores, sends, makes or solves a whole board. */
const KNOWS_MINES =
  /\/(saves|ranking|no-guess|coach|daily|scores|replay|storage|solver)\/|\/(links|address|layout-sources)\.ts/;
/** A layout or its seed, wherever it turns up: by name, as rows, or packed into a long word. */
const SHOWS_MINES = /layout|seed|'[*.]+'|^[*.]+$|[\w*.+/=-]{24}/i;

/**
 * A trace of a game that counts, from which no mine can be learnt. Its ids still have gaps where
 * events were taken out, so no id may reach the page.
 */
export function withoutSecrets(
  trace: Trace,
  /** Whether an event of a cell's content, or of the tree, may be shown all the same. */
  isKnown: (event: TraceEvent) => boolean = () => false,
): Trace {
  const inTree: boolean[] = [];
  for (const { place, parent } of trace.lanes) {
    inTree.push(place.label === 'combineInTree' || inTree[parent ?? -1] === true);
  }
  const knowsMines = trace.lanes.map(({ place }) => KNOWS_MINES.test(place.file));
  // Most values are handed on unchanged, and many come again with each move.
  const verdicts = new Map<string, boolean>();
  const showsMines = (value: string): boolean =>
    verdicts.get(value) ?? verdicts.set(value, SHOWS_MINES.test(value)).get(value)!;

  // The tree groups the safe cells by sixteen, so what a group lets through, and even how often,
  // tells which cells between are mines. Only a click's way into its group is the same for all.
  const clicks = new Set<number | null>();
  const heirs = new Map<number | null, number | null>();
  const events: TraceEvent[] = [];
  for (const event of trace.events) {
    const { id, kind, lane, value, subscription } = event;
    const { name, label } = trace.lanes[lane]!.place;
    const cause = heirs.has(event.cause) ? heirs.get(event.cause)! : event.cause;
    const isTree = inTree[lane] && !isKnown(event);
    const isClick = isTree
      ? kind === 'next' && clicks.has(event.cause) && name !== 'distinctUntilChanged'
      : label === '#clicked' && subscription === 0;
    if (isClick) clicks.add(id);
    if (isTree && !isClick) {
      heirs.set(id, cause);
      continue;
    }
    const isSecret =
      label === '#content' ? !isKnown(event) : isTree || knowsMines[lane] || showsMines(value);
    const shown = isSecret && value ? HIDDEN : value;
    events.push(
      shown === value && cause === event.cause ? event : { ...event, value: shown, cause },
    );
  }
  return { ...trace, events };
}
