// Installs the dependencies when they are missing or out of date, so a fresh clone needs no setup.
import { execSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { inRoot, packageJson, root } from './project.js';

const locked = JSON.parse(readFileSync(inRoot('package-lock.json'), 'utf8')).packages;

function isInstalled(name) {
  try {
    const { version } = JSON.parse(readFileSync(inRoot('node_modules', name, 'package.json')));
    return version === locked[`node_modules/${name}`].version;
  } catch {
    return false;
  }
}

if (
  !Object.keys({ ...packageJson.dependencies, ...packageJson.devDependencies }).every(isInstalled)
) {
  console.log('Installing dependencies…');
  execSync('npm ci --include=dev --ignore-scripts --no-audit --no-fund', {
    cwd: root,
    stdio: 'inherit',
  });
}
