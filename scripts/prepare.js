// Builds the package when it is installed from git or packed. For a global install, and under
// NODE_ENV=production, npm leaves out the tools that the build needs.
import { execSync } from 'node:child_process';
import { existsSync } from 'node:fs';

const run = (command) => execSync(command, { stdio: 'inherit' });

if (!existsSync('node_modules/vite')) {
  run('npm ci --global=false --prefix=. --include=dev --ignore-scripts --no-audit');
}
run('npm run build --silent');
