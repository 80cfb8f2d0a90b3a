import { isIPv4, isIPv6 } from 'node:net';
import { getConnInfo } from '@hono/node-server/conninfo';
import type { MiddlewareHandler } from 'hono';
import { bodyLimit } from 'hono/body-limit';
import { RateLimiterMemory, type RateLimiterRes } from 'rate-limiter-flexible';
import { Refusal } from '../../model/ranking/protocol.ts';
import type { RankingSettings } from './settings.ts';

export const MAX_BODY_BYTES = 256 * 1024;

/** A submission costs a replay, so it counts as this many requests. */
export const SUBMISSION_WEIGHT = 10;

export const limitBody = bodyLimit({
  maxSize: MAX_BODY_BYTES,
  onError: (context) => {
    // The rest of the body is never read, so the connection cannot carry another request.
    context.header('Connection', 'close');
    throw new Refusal('too-large', `A request holds at most ${MAX_BODY_BYTES / 1024} kB.`);
  },
});

/** Browsers say where a request comes from. Other programs say nothing, and act for nobody else. */
export const refuseCrossSite: MiddlewareHandler = ({ req: request }, next) => {
  if (['GET', 'HEAD'].includes(request.method)) return next();
  const [site, origin] = [request.header('Sec-Fetch-Site'), request.header('Origin')];
  // Over plain HTTP a browser sends only the origin.
  const isOwn = site
    ? site === 'same-origin'
    : !origin || (URL.canParse(origin) && new URL(origin).host === request.header('Host'));
  if (!isOwn) throw new Refusal('cross-site', 'Requests from other sites are refused.');
  return next();
};

export function limitRate({ rateLimit, trustedProxies }: RankingSettings): MiddlewareHandler {
  const limiter = new RateLimiterMemory({ points: rateLimit, duration: 60 });
  return async (context, next) => {
    const { req: request } = context;
    const peer = getConnInfo(context).remote.address ?? '';
    const client = clientOf(peer, request.header('X-Forwarded-For'), trustedProxies);
    const isSubmission = request.method === 'POST' && request.path.endsWith('/results');
    await limiter
      .consume(client, isSubmission ? SUBMISSION_WEIGHT : 1)
      .catch((excess: RateLimiterRes) => {
        const seconds = Math.ceil(excess.msBeforeNext / 1000);
        context.header('Retry-After', String(seconds));
        throw new Refusal(
          'too-often',
          `Too many requests from this address. Try again in ${seconds} s.`,
        );
      });
    await next();
  };
}

/** Whose allowance a request draws on. Only what the trusted proxies appended is believed. */
export function clientOf(peer: string, forwardedFor: string | undefined, proxies: number): string {
  const hops = [...(forwardedFor?.split(',') ?? []), peer];
  const address = (hops.at(-1 - proxies) ?? peer)
    .trim()
    // Some proxies add the port, and a socket on both protocols wraps IPv4 in IPv6.
    .replace(/^\[(.*)\](:\d+)?$/, '$1')
    .replace(/^(?:::ffff:)?(\d+\.[\d.]+)(:\d+)?$/i, '$1');
  if (isIPv4(address)) return address;
  return isIPv6(address) ? networkOf(address) : peer;
}

/** One IPv6 subscriber has a whole /64 of addresses. */
function networkOf(address: string): string {
  const [head = [], tail = []] = address.split('::').map((half) => half.split(':').filter(Boolean));
  const zeros = Array<string>(8 - head.length - tail.length).fill('0');
  return [...head, ...zeros, ...tail]
    .slice(0, 4)
    .map((group) => parseInt(group, 16).toString(16))
    .join(':');
}
