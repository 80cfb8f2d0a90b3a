import { MAX_NAME_LENGTH } from '../records/name.ts';
import { Refusal } from './protocol.ts';

/** A name as everybody will see it: on one line, and unable to reorder the text around it. */
export function publicNameOf(typed: string): string {
  const name = typed
    .replace(/[\p{Bidi_Control}\p{Surrogate}]/gu, '')
    .replace(/[\s\p{Control}]+/gu, ' ')
    .trim()
    .normalize();
  if (!/[^\s\p{Default_Ignorable_Code_Point}]/u.test(name)) {
    throw new Refusal('bad-request', 'A name needs at least one visible character.');
  }
  if ([...name].length > MAX_NAME_LENGTH) {
    throw new Refusal('bad-request', `A name has at most ${MAX_NAME_LENGTH} characters.`);
  }
  return name;
}
