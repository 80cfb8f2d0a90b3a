#!/usr/bin/env node
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { Hono } from 'hono';
import { securityHeaders } from './headers.ts';
import { listen } from './listener.ts';
import { HELP, optionsOf } from './options.ts';
import { siteOf } from './site.ts';

const SITE = fileURLToPath(new URL('../../web', import.meta.url));

async function main(args: string[]): Promise<void> {
  if (args.includes('--help') || args.includes('-h')) return console.log(HELP);
  const { host, port } = optionsOf(args);
  if (!existsSync(join(SITE, 'index.html'))) {
    throw new Error(`The game is not built: ${SITE} has no index.html. Run "npm run build".`);
  }
  const listener = await listen(
    new Hono().use(securityHeaders).route('/', siteOf(SITE)),
    host,
    port,
  );
  for (const signal of ['SIGINT', 'SIGTERM']) process.once(signal, () => void listener.close());
  console.log(`Marblesweeper is at ${listener.url}`);
}

await main(process.argv.slice(2)).catch((error: Error) => {
  console.error(`marblesweeper: ${error.message}`);
  process.exitCode = 1;
});
