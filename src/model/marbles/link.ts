import type { Place } from './workbench.ts';

/** `URLSearchParams`, which the model's types do not have. */
export interface Link extends Iterable<[string, string]> {
  get(key: string): string | null;
}

const EDIT = 'line.';

/** The part of a fragment that keeps a diagram's step and edits: `&step=3&line.move$=-a-b`. */
export function placeInText({ step, edits }: Place): string {
  const lines = Object.entries(edits).map(
    ([key, text]) => `&${EDIT}${escaped(key)}=${escaped(text)}`,
  );
  return [step === null ? '' : `&step=${step}`, ...lines].join('');
}

/** A step that is no whole number comes back as NaN. */
export function placeOf(link: Link): Place {
  const step = link.get('step');
  const lines = [...link].filter(([key]) => key.startsWith(EDIT));
  return {
    step: step === null ? null : /^\d+$/.test(step) ? Number(step) : NaN,
    edits: Object.fromEntries(lines.map(([key, text]) => [key.slice(EDIT.length), text])),
  };
}

/** Keeps `$` and `/` readable. Brackets are escaped, since chat programs end a link at one. */
export function escaped(text: string): string {
  return encodeURIComponent(text.replace(/\p{Surrogate}/gu, '?'))
    .replace(/%24|%2F/g, decodeURIComponent)
    .replace(/[()'!*]/g, (mark) => `%${mark.charCodeAt(0).toString(16)}`);
}
