// Reads what a request holds. Whatever is wrong with it is refused by name.
import type { HonoRequest } from 'hono';
import * as v from 'valibot';
import { MAIN_PRESETS } from '../../model/shared/presets.ts';
import { publicNameOf } from '../../model/ranking/name.ts';
import { PERIODS, Refusal, type Submission } from '../../model/ranking/protocol.ts';
import { weekOf } from '../../model/ranking/week.ts';
import { parseRecord } from '../../model/records/schema.ts';
import { messageOf } from './database.ts';
import { ALL_TIME, type Ladder } from './schema.ts';

export const MAX_MOVES = 5000;

const submission = v.object({
  ticket: v.pipe(v.string(), v.regex(/^[\w-]{1,64}$/)),
  name: v.string(),
  sentAt: v.optional(v.number()),
  record: v.looseObject({ moves: v.custom<unknown[]>(Array.isArray) }),
});

export const correction = v.object({ name: v.string() });

const address = v.pipe(v.string(), v.url());
const token = v.pipe(v.string(), v.nonEmpty());
export const signInStart = v.object({ page: address });
export const signInEnd = v.object({
  url: address,
  attempt: v.object({ state: token, nonce: token, verifier: token }),
});

export async function bodyOf<Body>(
  request: HonoRequest,
  schema: v.GenericSchema<unknown, Body>,
): Promise<Body> {
  if (!/^application\/json\s*(;|$)/i.test(request.header('Content-Type') ?? '')) {
    throw new Refusal('not-json', 'The request must be sent as application/json.');
  }
  const body: unknown = await request.json().catch(() => {
    throw new Refusal('bad-request', 'The request is not valid JSON.');
  });
  const parsed = v.safeParse(schema, body, { abortEarly: true });
  if (parsed.success) return parsed.output;
  const part = v.getDotPath(parsed.issues[0]) ?? 'body';
  throw new Refusal('bad-request', `The request's ${part} is missing or wrong.`);
}

export async function submissionOf(request: HonoRequest): Promise<Submission> {
  const { ticket, name, record, sentAt } = await bodyOf(request, submission);
  if (record.moves.length > MAX_MOVES) {
    throw new Refusal('too-large', `A ranked game has at most ${MAX_MOVES} moves.`);
  }
  try {
    return { ticket, name: publicNameOf(name), record: parseRecord(record), sentAt };
  } catch (error) {
    throw new Refusal('bad-request', messageOf(error));
  }
}

export function ladderOf(request: HonoRequest, now: number): Ladder {
  const preset = MAIN_PRESETS.find((preset) => preset === request.param('preset'));
  if (!preset) throw new Refusal('not-found', `The rankings are ${MAIN_PRESETS.join(', ')}.`);
  const period = PERIODS.find((period) => period === (request.query('period') ?? 'all'));
  if (!period) throw new Refusal('bad-request', `The period is ${PERIODS.join(' or ')}.`);
  return { preset, week: period === 'week' ? weekOf(now) : ALL_TIME };
}

export function countingNumber(name: string, text: string): number {
  if (/^[1-9]\d{0,11}$/.test(text)) return Number(text);
  throw new Refusal('bad-request', `${name} must be a whole number from 1, of at most 12 digits.`);
}
