// The last release, built beside today's code, so that a benchmark can compare the two in one run.
import { execFileSync, spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

export const BASELINE = 'dee2c5b';

/**
 * The folder in which `commit` is built, with its `src`, `dist/lib` and `dist/web`, or null if this
 * clone lacks the commit. It is built once, with the packages of its own lockfile.
 */
export function buildBaseline(commit = BASELINE) {
  const folder = join('.cache', 'baseline', commit);
  const stamp = join(folder, 'built');
  if (existsSync(stamp)) return folder;
  const archive = spawnSync('git', ['archive', commit], { maxBuffer: Infinity });
  if (archive.status !== 0) {
    console.log(`This clone has no commit ${commit}, so nothing is compared with it.`);
    return null;
  }
  rmSync(folder, { recursive: true, force: true });
  mkdirSync(folder, { recursive: true });
  execFileSync('tar', ['-x', '-C', folder], { input: archive.stdout });
  for (const command of ['ci --ignore-scripts --silent', 'run build --silent'])
    execFileSync('npm', command.split(' '), {
      cwd: folder,
      stdio: ['ignore', 'ignore', 'inherit'],
    });
  writeFileSync(stamp, '');
  return folder;
}

/** That build's `marblesweeper`, for `serve`. */
export function programIn(folder) {
  return join(folder, 'dist/lib/server/cli.js');
}
