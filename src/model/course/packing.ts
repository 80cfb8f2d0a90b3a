// Named texts as one word of a link: the format's version, deflated JSON, and a hash by which a
// damaged link is told.
import { deflateSync, inflateSync, strFromU8, strToU8 } from 'fflate';
import * as v from 'valibot';
import { hashOf } from './notebook.ts';

declare function btoa(bytes: string): string;
declare function atob(base64: string): string;

export const MAX_BYTES = 1_000_000;
export const TOO_LONG = `A link may hold at most ${MAX_BYTES} bytes of work.`;
export const CUT_OFF = 'Its code is cut off or changed. Copy the whole of the link again.';

export function pack(values: object): string {
  const json = strToU8(JSON.stringify(values));
  if (json.length > MAX_BYTES) throw new RangeError(TOO_LONG);
  const base64 = btoa(strFromU8(deflateSync(json, { level: 9 }), true));
  const data = base64.replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
  return `1.${data}.${hashOf(data).slice(0, 8)}`;
}

export function unpack<T>(text: string, schema: v.GenericSchema<unknown, T>): T {
  if (text.length > 2 * MAX_BYTES) throw new RangeError(TOO_LONG);
  if (parseInt(text) > 1) throw new RangeError('It was made by a newer Marblesweeper.');
  // Whatever follows is the punctuation of the message that the link came in.
  const [, data = '', hash] = /^1\.([\w-]+)\.(\w{8})/.exec(text) ?? [];
  if (hash !== hashOf(data).slice(0, 8)) throw new RangeError(CUT_OFF);
  const bytes = strToU8(atob(data.replaceAll('-', '+').replaceAll('_', '/')), true);
  const json = inflateSync(bytes, { out: new Uint8Array(MAX_BYTES + 1) });
  if (json.length > MAX_BYTES) throw new RangeError(TOO_LONG);
  const parsed = v.safeParse(v.pipe(v.string(), v.parseJson(), schema), strFromU8(json));
  if (!parsed.success) throw new RangeError(CUT_OFF);
  return parsed.output;
}
