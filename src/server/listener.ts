import { once } from 'node:events';
import { createServer } from 'node:http';
import { isIPv6, type AddressInfo } from 'node:net';
import { getRequestListener } from '@hono/node-server';
import type { Hono } from 'hono';

/** How long the requests that are under way may take to finish at a shutdown. */
const GRACE_MS = 5000;

export interface Listener {
  readonly url: string;
  /** Takes no more requests, and resolves once those under way are answered. */
  close(): Promise<void>;
}

export async function listen(app: Hono, host: string, port: number): Promise<Listener> {
  const handle = getRequestListener(app.fetch);
  const server = createServer({ requestTimeout: 30_000 }, (request, response) => {
    // A connection that is kept alive would hold up the shutdown.
    response.on('finish', () => server.listening || server.closeIdleConnections());
    void handle(request, response);
  });
  await once(server.listen(port, host), 'listening').catch((error: NodeJS.ErrnoException) => {
    throw new Error(listenProblem(error, host, port), { cause: error });
  });

  return {
    url: `http://${isIPv6(host) ? `[${host}]` : host}:${(server.address() as AddressInfo).port}/`,
    async close() {
      const deadline = setTimeout(() => server.closeAllConnections(), GRACE_MS);
      await once(server.close(), 'close');
      clearTimeout(deadline);
    },
  };
}

function listenProblem(error: NodeJS.ErrnoException, host: string, port: number): string {
  switch (error.code) {
    case 'EADDRINUSE':
      return `Port ${port} is already in use. Choose another with --port, or a free one with --port 0.`;
    case 'EACCES':
      return `You are not allowed to listen on port ${port}. Choose one above 1023 with --port.`;
    case 'EADDRNOTAVAIL':
    case 'ENOTFOUND':
    case 'EAI_AGAIN':
      return `"${host}" is not an address of this machine. Choose another with --host.`;
    default:
      return `Cannot listen on ${host}, port ${port}: ${error.message}`;
  }
}
