import { resolve } from 'node:path';
import { parseArgs } from 'node:util';

export interface Options {
  readonly port: number;
  readonly host: string;
  /** Where the embedded database lives. */
  readonly dataDirectory: string;
}

const DEFAULTS = { port: '8080', host: '127.0.0.1', data: 'marblesweeper-data' };

export const HELP = `Usage:
  marblesweeper [--port N] [--host H] [--data DIR]   Serve the game and its ranking

Options:
  --port N     The port to listen on; 0 picks a free one (default: ${DEFAULTS.port})
  --host H     The address to listen on; 0.0.0.0 lets others in (default: ${DEFAULTS.host})
  --data DIR   Where the ranking is kept (default: ./${DEFAULTS.data})
  --help       Show this text`;

/** Reads the command line. The error names the flag that is wrong. */
export function optionsOf(args: string[]): Options {
  const { values } = parseArgs({
    args,
    options: { port: { type: 'string' }, host: { type: 'string' }, data: { type: 'string' } },
  });
  const { port, host, data } = { ...DEFAULTS, ...values };
  if (!/^\d+$/.test(port) || Number(port) > 65535) {
    throw new RangeError(`--port must be a whole number from 0 to 65535, not "${port}".`);
  }
  // Node takes an empty host to mean every address.
  if (host.trim() === '') throw new RangeError('--host needs an address, such as 127.0.0.1.');
  if (data === '') throw new RangeError('--data needs a directory.');
  return { port: Number(port), host, dataDirectory: resolve(data) };
}
