import { resolve } from 'node:path';
import { parseArgs } from 'node:util';

export interface Options {
  readonly port: number;
  readonly host: string;
  /** Where the embedded database lives. */
  readonly dataDirectory: string;
}

const FLAGS = {
  port: { type: 'string', default: '8080' },
  host: { type: 'string', default: '127.0.0.1' },
  data: { type: 'string', default: 'marblesweeper-data' },
} as const;

export const HELP = `Usage:
  marblesweeper [--port N] [--host H] [--data DIR]     Serve the game and its ranking
  marblesweeper analyse FILE... [--json]               Measure replays and boards, or folders of them
  marblesweeper remove ENTRY [--player] [--data DIR]   Remove an entry from the ranking
  marblesweeper backup FILE [--data DIR]               Copy the ranking's database

Options:
  --port N     The port to listen on; 0 picks a free one (default: ${FLAGS.port.default})
  --host H     The address to listen on; 0.0.0.0 lets others in (default: ${FLAGS.host.default})
  --data DIR   Where the ranking is kept (default: ./${FLAGS.data.default})
  --player     Remove every result of the entry's player
  --help       Show this text

Environment:
  DATABASE_URL      Keep the ranking in this PostgreSQL database, not in DIR
  OIDC_ISSUER, OIDC_CLIENT_ID, OIDC_CLIENT_SECRET
                    Have players sign in with this OpenID Connect provider
  TRUSTED_PROXIES   How many proxies stand in front of the server (default: 0)
  RATE_LIMIT        Requests a minute from one address (default: 6000)`;

/** Reads the flags for serving. The error names the flag that is wrong. */
export function optionsOf(args: string[]): Options {
  const { values, positionals } = parseArgs({ args, options: FLAGS, allowPositionals: true });
  if (positionals.length > 0)
    throw new RangeError(`There is no command "${positionals[0]}". See --help.`);
  const { port, host, data } = values;
  if (!/^\d+$/.test(port) || Number(port) > 65535) {
    throw new RangeError(`--port must be a whole number from 0 to 65535, not "${port}".`);
  }
  // Node takes an empty host to mean every address.
  if (host.trim() === '') throw new RangeError('--host needs an address, such as 127.0.0.1.');
  return { port: Number(port), host, dataDirectory: directoryOf(data) };
}

/** Reads the arguments of `remove` or `backup`, each of which acts on one thing. */
export function taskOf(
  command: 'remove' | 'backup',
  args: string[],
): { target: string; dataDirectory: string; player: boolean } {
  const options = { data: FLAGS.data, player: { type: 'boolean', default: false } } as const;
  const { values, positionals } = parseArgs({ args, options, allowPositionals: true });
  const [target] = positionals;
  if (!target || positionals.length > 1) {
    throw new RangeError(
      `"${command}" takes one ${command === 'remove' ? 'entry number' : 'file name'}.`,
    );
  }
  return { target, dataDirectory: directoryOf(values.data), player: values.player };
}

function directoryOf(data: string): string {
  if (data === '') throw new RangeError('--data needs a directory.');
  return resolve(data);
}
