#!/usr/bin/env node
// Each command loads only what it needs.
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { setFlagsFromString } from 'node:v8';
import { HELP, optionsOf, taskOf } from './options.ts';
import { settingsOf } from './ranking/settings.ts';

const SITE = fileURLToPath(new URL('../../web', import.meta.url));

async function main(args: string[]): Promise<void> {
  const [command, ...rest] = args;
  if (command === 'analyse') {
    const { analyse } = await import('./analyse.ts');
    process.exitCode = await analyse(rest);
  } else if (args.includes('--help') || args.includes('-h')) {
    console.log(HELP);
  } else if (command === 'remove' || command === 'backup') {
    const { target, dataDirectory, player } = taskOf(command, rest);
    const location = { ...settingsOf(process.env), dataDirectory };
    const { remove, backUp } = await import('./ranking/operator.ts');
    console.log(
      await (command === 'remove' ? remove(location, target, player) : backUp(location, target)),
    );
  } else {
    await start(args);
  }
}

async function start(args: string[]): Promise<void> {
  const setup = { ...optionsOf(args), ...settingsOf(process.env) };
  if (!existsSync(join(SITE, 'index.html'))) {
    throw new Error(`The game is not built: ${SITE} has no index.html. Run "npm run build".`);
  }
  // A replay leaves a whole board of garbage, and V8 would let the heap grow fourfold with it.
  setFlagsFromString('--heap-growing-percent=50');
  const { serve } = await import('./server.ts');
  const server = await serve({ ...setup, site: SITE, now: Date.now, log: console.error });
  // Under npm, one Ctrl+C arrives twice: from the terminal, and passed on.
  let closing: Promise<void> | undefined;
  for (const signal of ['SIGINT', 'SIGTERM'])
    process.on(signal, () => void (closing ??= server.close()));
  console.log(`Marblesweeper is at ${[server.url, ...server.otherUrls].join('\n  and at ')}`);
}

await main(process.argv.slice(2)).catch((error: Error) => {
  // Node's advice on an unknown flag is about its own parser, and would mislead here.
  console.error(
    `marblesweeper: ${error.message.replace(/To specify a positional.*/s, 'See --help.')}`,
  );
  process.exitCode = 1;
});
