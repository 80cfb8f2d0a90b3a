import { once } from 'node:events';
import { createServer } from 'node:http';
import { isIPv6, type AddressInfo } from 'node:net';
import { networkInterfaces } from 'node:os';
import { getRequestListener } from '@hono/node-server';
import type { Hono } from 'hono';

/** How long the requests that are under way may take to finish at a shutdown. */
const GRACE_MS = 5000;

/** How long a request may take to arrive. */
const REQUEST_MS = 30_000;

export interface Listener {
  readonly url: string;
  /** On a machine with several networks, its address on each of the others. */
  readonly otherUrls: readonly string[];
  /** Takes no more requests, and resolves once those under way are answered. */
  close(): Promise<void>;
}

export async function listen(
  app: Hono,
  host: string,
  port: number,
  requestTimeout = REQUEST_MS,
): Promise<Listener> {
  const handle = getRequestListener(app.fetch);
  // Node looks for late requests only now and then, by default as seldom as the limit itself.
  const connectionsCheckingInterval = Math.ceil(requestTimeout / 60);
  const server = createServer(
    { requestTimeout, connectionsCheckingInterval },
    (request, response) => {
      // A connection that is kept alive would hold up the shutdown.
      response.on('finish', () => server.listening || server.closeIdleConnections());
      void handle(request, response);
    },
  );
  await once(server.listen(port, host), 'listening').catch((error: NodeJS.ErrnoException) => {
    throw new Error(listenProblem(error, host, port), { cause: error });
  });

  const [url = '', ...otherUrls] = urlsOf(host, server.address() as AddressInfo);
  return {
    url,
    otherUrls,
    async close() {
      const deadline = setTimeout(() => server.closeAllConnections(), GRACE_MS);
      await once(server.close(), 'close');
      clearTimeout(deadline);
    },
  };
}

/** "Every address" is none that a pupil can type, so it is spelt out as the machine's own. */
export function urlsOf(
  host: string,
  { address, port }: AddressInfo,
  interfaces = networkInterfaces,
): string[] {
  const hosts = ['0.0.0.0', '::'].includes(address) ? ownAddresses(interfaces()) : [host];
  return hosts.map((each) => `http://${isIPv6(each) ? `[${each}]` : each}:${port}/`);
}

function ownAddresses(interfaces: ReturnType<typeof networkInterfaces>): string[] {
  const isVirtual = (name: string): number => Number(/^(docker|br-|v|utun|tun|tail)/i.test(name));
  const addresses = Object.keys(interfaces)
    .sort((one, other) => isVirtual(one) - isVirtual(other))
    .flatMap((name) => interfaces[name] ?? [])
    .filter(({ family, internal }) => family === 'IPv4' && !internal)
    .map(({ address }) => address);
  return addresses.length > 0 ? addresses : ['127.0.0.1'];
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
