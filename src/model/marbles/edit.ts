import { marblesOf, MAX_FRAMES, parse, textOf, type Marble } from './text.ts';

/** A change to one line. An index counts the line's marbles from 0. */
export type Edit =
  | { readonly kind: 'add'; readonly letter: string; readonly frame: number }
  | { readonly kind: 'move'; readonly index: number; readonly frame: number }
  | { readonly kind: 'remove'; readonly index: number };

/** The line's new text, or why the change cannot be made. */
export function edited(text: string, edit: Edit): { text: string } | { problem: string } {
  const { frames } = parse(text);
  const most = frames > MAX_FRAMES || /\d(ms|s|m) /.test(text) ? Infinity : MAX_FRAMES;
  if (text.includes('^')) return { problem: 'This line has a "^", so change it as text.' };
  if ('frame' in edit && (edit.frame < 0 || edit.frame >= most)) {
    return {
      problem: `A marble must lie in a frame from 0${most === Infinity ? ' on' : ` to ${most - 1}`}.`,
    };
  }
  const next = textOf(applied(marblesOf(text), edit), frames);
  if (next !== null && next.length <= most) return { text: next };
  return { problem: 'There is no room: a group such as (ab) uses a frame for each character.' };
}

function applied(marbles: readonly Marble[], edit: Edit): Marble[] {
  if (edit.kind === 'add') return [...marbles, { frame: edit.frame, letter: edit.letter }];
  if (edit.kind === 'remove') return marbles.filter((_, index) => index !== edit.index);
  // A marble that lands on another changes places with it.
  const from = marbles[edit.index]?.frame ?? edit.frame;
  return marbles.map(({ frame, letter }, index) => {
    if (index === edit.index) return { frame: edit.frame, letter };
    return { frame: frame === edit.frame ? from : frame, letter };
  });
}
