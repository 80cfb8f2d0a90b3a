/** Lets the page breathe during long work. It is told how much is done, from 0 to 1. */
export type Pause = (done: number) => Promise<void> | void;

/** A JSON object whose lists have been cut out, so that each item can be parsed by itself. */
export interface SplitJson {
  /** The object's text, in which `[2]` stands for `lists[2]`. */
  readonly outline: string;
  readonly lists: readonly (readonly string[])[];
}

/** A backup nests six deep. Millions of brackets would take the parser all the memory there is. */
const MAX_NESTING = 64;
const MAX_ITEMS = 2_000_000;
const CHARACTERS_AT_A_TIME = 1 << 18;
/** How deep the lists are that get cut out: directly in the outermost object. */
const LIST_DEPTH = 2;

/** Finds where the items are. Whether they are sound is left to `JSON.parse`. */
export async function splitJson(text: string, pause: Pause): Promise<SplitJson> {
  const lists: string[][] = [];
  let list: string[] | null = null;
  let [outline, from, depth, items, isInString] = ['', 0, 0, 0, false];

  for (let at = 0, pauseAt = 0; at < text.length; at++) {
    if (at >= pauseAt) {
      await pause(at / text.length);
      pauseAt += CHARACTERS_AT_A_TIME;
    }
    const character = text[at];
    if (character === '"') isInString = !isInString;
    else if (isInString) at += Number(character === '\\');
    else if (character === '[' || character === '{') {
      if (++depth > MAX_NESTING)
        throw new RangeError('The file is nested too deeply for a backup.');
      if (depth !== LIST_DEPTH || character !== '[') continue;
      outline += `${text.slice(from, at + 1)}${lists.length}`;
      lists.push((list = []));
      from = at + 1;
    } else if (character === ',' || character === ']' || character === '}') {
      const isLast = character !== ',';
      if (list && depth === LIST_DEPTH) {
        if (++items > MAX_ITEMS)
          throw new RangeError('The file has too many entries for a backup.');
        const item = text.slice(from, at);
        if (!isLast || list.length > 0 || item.trim() !== '') list.push(item);
        from = isLast ? at : at + 1;
        if (isLast) list = null;
      }
      if (isLast && --depth < 0) break;
    }
  }
  return { outline: outline + text.slice(from), lists };
}
