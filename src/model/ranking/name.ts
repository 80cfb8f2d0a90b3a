import { clipName, MAX_NAME_LENGTH } from '../records/name.ts';
import { Refusal } from './protocol.ts';

/** Besides what Unicode calls ignorable: a lone mark, and three symbols that are drawn as a blank. */
const VISIBLE = /[^\s\p{Default_Ignorable_Code_Point}\p{Cf}\p{M}\u2800\uFFFC\u{1D159}]/u;

/** A name as everybody will see it: on one line, and unable to reorder the text around it. */
export function publicNameOf(typed: string): string {
  const line = typed
    .replace(/[\p{Bidi_Control}\p{Surrogate}]/gu, '')
    .replace(/[\s\p{Control}]+/gu, ' ')
    .trim();
  const name = line.normalize();
  if (!VISIBLE.test(name)) {
    throw new Refusal('bad-request', 'A name needs at least one visible character.');
  }
  // Normalising can lengthen a name that the page let through.
  if (clipName(line) !== line && clipName(name) !== name) {
    throw new Refusal('bad-request', `A name has at most ${MAX_NAME_LENGTH} characters.`);
  }
  return name;
}

/** The same, but empty for a name that would be refused. */
export function publicNameOrNone(typed: string): string {
  try {
    return publicNameOf(typed);
  } catch {
    return '';
  }
}
