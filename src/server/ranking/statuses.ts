import type { ContentfulStatusCode } from 'hono/utils/http-status';
import type { RefusalCode } from '../../model/ranking/protocol.ts';

export const STATUSES: Record<RefusalCode, ContentfulStatusCode> = {
  'bad-request': 400,
  'sign-in-failed': 400,
  'no-secret': 401,
  'sign-in-needed': 401,
  'cross-site': 403,
  'not-yours': 403,
  'ticket-foreign': 403,
  'not-found': 404,
  'ticket-unknown': 404,
  'ticket-used': 409,
  'ticket-expired': 410,
  'too-large': 413,
  'not-json': 415,
  'not-ranked': 422,
  'not-won': 422,
  'other-board': 422,
  'impossible-time': 422,
  'too-often': 429,
  unavailable: 503,
};
