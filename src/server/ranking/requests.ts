// Reads what a request holds. Whatever is wrong with it is refused by name.
import type { HonoRequest } from 'hono';
import * as v from 'valibot';
import { MAIN_PRESETS } from '../../model/shared/presets.ts';
import { publicNameOf } from '../../model/ranking/name.ts';
import { PERIODS, Refusal, type Submission } from '../../model/ranking/protocol.ts';
import { idOf } from '../../model/ranking/rankings.ts';
import { weekOf } from '../../model/ranking/week.ts';
import { parseRecord } from '../../model/records/schema.ts';
import { isDate } from '../../model/shared/dates.ts';
import { messageOf } from './database.ts';
import { ALL_TIME, type Ladder } from './schema.ts';

export const MAX_MOVES = 5000;

const RANKED = [...MAIN_PRESETS, 'daily'] as const;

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
  const preset = RANKED.find((preset) => preset === request.param('preset'));
  if (!preset) throw new Refusal('not-found', `The rankings are ${RANKED.join(', ')}.`);
  if (preset === 'daily') {
    const date = request.query('date') ?? '';
    if (isDate(date)) return { preset: idOf({ preset, date }), week: ALL_TIME };
    throw new Refusal('bad-request', 'The daily ranking needs a date, such as ?date=2026-12-25.');
  }
  const isNoGuess = choiceOf(request, 'mode', ['classic', 'no-guess']) === 'no-guess';
  return {
    preset: isNoGuess ? idOf({ preset, mode: 'no-guess' }) : preset,
    week: choiceOf(request, 'period', PERIODS) === 'week' ? weekOf(now) : ALL_TIME,
  };
}

/** The query's value for this key, which is the first of the choices if it is left out. */
function choiceOf(request: HonoRequest, key: string, choices: readonly string[]): string {
  const choice = request.query(key) ?? choices[0]!;
  if (choices.includes(choice)) return choice;
  throw new Refusal('bad-request', `The ${key} is ${choices.join(' or ')}.`);
}

export function countingNumber(name: string, text: string): number {
  if (/^[1-9]\d{0,11}$/.test(text)) return Number(text);
  throw new Refusal('bad-request', `${name} must be a whole number from 1, of at most 12 digits.`);
}
