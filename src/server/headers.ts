import { secureHeaders } from 'hono/secure-headers';

export const securityHeaders = secureHeaders({
  contentSecurityPolicy: {
    defaultSrc: ["'self'"],
    // Tone.js keeps time in a worker made from a blob. A student's code runs in one made from data.
    workerSrc: ["'self'", 'blob:', 'data:'],
    imgSrc: ["'self'", 'data:'],
    objectSrc: ["'none'"],
    baseUri: ["'none'"],
    formAction: ["'self'"],
    frameAncestors: ["'self'"],
  },
  // Over plain HTTP, as in a classroom, browsers log an error for each of these two.
  crossOriginOpenerPolicy: false,
  originAgentCluster: false,
  // This belongs to whatever ends TLS in front of the server.
  strictTransportSecurity: false,
});
