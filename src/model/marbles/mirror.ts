// What the page may learn of the sandbox's DOM. A student's code wrote it, so it is parsed.
import * as v from 'valibot';

export const MOST_ELEMENTS = 1000;
export const MOST_LETTERS = 200;

const text = v.pipe(v.string(), v.maxLength(MOST_LETTERS));

/** The elements in document order, the root first. */
export const elements = v.pipe(
  v.array(
    v.object({
      tag: text,
      /** The index of its parent. */
      parent: v.number(),
      /** The text before its first child, and the text between itself and its next sibling. */
      text,
      tail: text,
      state: v.nullable(text),
      status: v.nullable(text),
      style: text,
      isHidden: v.boolean(),
      isDisabled: v.boolean(),
    }),
  ),
  v.maxLength(MOST_ELEMENTS),
);
export type Described = v.InferOutput<typeof elements>[number];

/** What the student does to the mirror. */
export interface MirrorEvent {
  readonly type: 'click' | 'contextmenu';
  /** An index into the elements. */
  readonly target: number;
}
