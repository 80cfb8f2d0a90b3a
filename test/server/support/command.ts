// Runs the built command, as a user would. `npm test` builds it first.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { resolve } from 'node:path';

const CLI = resolve('dist/lib/server/cli.js');

function launch(args, environment) {
  // Nothing is inherited, so that a developer's own DATABASE_URL is never touched.
  const child = spawn(process.execPath, [CLI, ...args], { env: { ...environment } });
  const output = { stdout: '', stderr: '' };
  for (const stream of ['stdout', 'stderr'])
    child[stream].on('data', (text) => (output[stream] += text));
  const ended = once(child, 'close').then(([status]) => ({ status, ...output }));
  return { child, output, ended };
}

export const runCommand = (args, environment) => launch(args, environment).ended;

/** Starts a server in a process of its own. `stop` sends it a signal, and resolves with its end. */
export async function spawnServer({ dataDirectory, databaseUrl = '' }, environment) {
  const args = ['--port', '0', '--data', dataDirectory];
  const { child, output, ended } = launch(args, { DATABASE_URL: databaseUrl, ...environment });
  await Promise.race([once(child.stdout, 'data'), ended]);
  const [url] = /http:\S+/.exec(output.stdout) ?? [];
  if (!url) throw new Error(`The server did not start: ${output.stderr}`);
  const stop = (signal = 'SIGTERM') => {
    child.kill(signal);
    return ended;
  };
  return { url, pid: child.pid, stop };
}
