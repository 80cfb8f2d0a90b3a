import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

/** Starts the built `marblesweeper` on a free port, with an empty data directory. */
export async function serve(env = {}, program = 'dist/lib/server/cli.js') {
  const data = mkdtempSync(join(tmpdir(), 'marblesweeper-'));
  const server = spawn(process.execPath, [program, '--port', '0', '--data', data], {
    stdio: ['ignore', 'pipe', 'inherit'],
    env: { ...process.env, DATABASE_URL: '', ...env },
  });
  const exited = once(server, 'exit');

  const url = await new Promise((resolve, reject) => {
    let output = '';
    server.stdout.on('data', (chunk) => {
      output += chunk;
      const address = /http:\/\/127\.0\.0\.1:\d+\//.exec(output);
      if (address) resolve(address[0]);
    });
    exited.then(() => reject(new Error('The server stopped. Has `npm run build` been run?')));
  });

  const stop = async () => {
    server.kill();
    await exited;
    rmSync(data, { recursive: true, force: true });
  };
  return { url, stop };
}
