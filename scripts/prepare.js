// Builds the package when it is installed from git or packed. For a global install, and under
// NODE_ENV=production, npm leaves out the tools that the build needs.
import { execSync } from 'node:child_process';
import { existsSync } from 'node:fs';

const run = (command) => execSync(command, { stdio: 'inherit' });

// In a checkout, each command that follows `npm ci` builds what it needs.
const { npm_command: command, npm_config_local_prefix: project } = process.env;
if (command === 'ci' && project === process.cwd()) process.exit(0);

// npm would report success, and leave a link to a clone that it has deleted.
const { npm_config_global: isGlobal, npm_config_install_links: copies } = process.env;
if (isGlobal === 'true' && copies !== 'true' && process.cwd().includes('git-clone')) {
  console.error('To install Marblesweeper globally from git, add --install-links.');
  process.exit(1);
}

if (!existsSync('node_modules/vite')) {
  run('npm ci --global=false --prefix=. --include=dev --ignore-scripts --no-audit');
}
run('npm run build --silent');
