// Fetches the programs and the copies of WordPress that the tests run.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import {
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import { inRoot } from '../../../scripts/project.js';
import { installDebian } from '../../../scripts/system.js';

const DEBIAN_PACKAGES = [
  'wordpress',
  'wordpress-theme-twentytwentythree',
  'mariadb-server',
  'php-cli',
  'php-mysql',
  'php-xml',
  'php-mbstring',
  'unzip',
];

/** WordPress's own builds. At 158 MB they are too big to be a dependency. */
const BUILDS = '@wp-playground/wordpress-builds@0.9.19';
const BUILDS_SHA512 =
  '765aaf87f3090e91395baf2f80f3ca523a62a7acccb81879f4bdc3d7c657fa9770bab0b8ab8c9dad3c30ff7b13315ebd0417281fa905f7762d02dba3342e4ca7';
const CACHE = inRoot('node_modules/.cache/wordpress');

function hasPackages() {
  try {
    const query = ['-W', '-f=${db:Status-Status}\n', ...DEBIAN_PACKAGES];
    const states = execFileSync('dpkg-query', query, { encoding: 'utf8', stdio: 'pipe' });
    return /^(installed\n)+$/.test(states);
  } catch {
    return false;
  }
}

export async function installPrograms() {
  // Another installation may hold apt's lock for a while.
  for (let tries = 0; tries < 4 && !hasPackages(); tries++) {
    await pause(tries * 10_000);
    installDebian(...DEBIAN_PACKAGES);
  }
  assert.ok(hasPackages(), `These tests need Debian's packages: ${DEBIAN_PACKAGES.join(' ')}`);
}

/** A folder in the cache. If it is missing, `fetch` makes it in a scratch folder and returns its path there. */
function cached(name, fetch) {
  const folder = join(CACHE, name);
  if (existsSync(folder)) return folder;
  console.log(`Fetching WordPress ${name}…`);
  mkdirSync(CACHE, { recursive: true });
  const scratch = mkdtempSync(join(CACHE, 'fetching-'));
  const run = (program, ...args) => execFileSync(program, args, { cwd: scratch, encoding: 'utf8' });
  try {
    renameSync(join(scratch, fetch(run, scratch)), folder);
  } finally {
    rmSync(scratch, { recursive: true });
  }
  return folder;
}

function fetchBuild(version) {
  return cached(version, (run, scratch) => {
    const tarball = run('npm', 'pack', BUILDS, '--silent', '--ignore-scripts').trim();
    const hash = createHash('sha512').update(readFileSync(join(scratch, tarball)));
    assert.equal(hash.digest('hex'), BUILDS_SHA512, `${BUILDS} is not what it was`);
    // The zip has the PHP, and the folder has the scripts, styles and images.
    const [zip, assets] = [
      `package/src/wordpress/wp-${version}.zip`,
      `package/public/wp-${version}`,
    ];
    run('tar', '-xzf', tarball, zip, assets);
    run('unzip', '-qo', zip, '-d', assets);
    return assets;
  });
}

/** Unpacks the WordPress of another Debian suite, and leaves this system's packages and lists alone. */
function fetchFromSuite(suite) {
  const root = cached(suite, (run, scratch) => {
    const mirror = run('apt-get', 'indextargets', '--no-release-info', '--format', '$(REPO_URI)')
      .split('\n')
      .find((address) => address.endsWith('/debian/'));
    writeFileSync(join(scratch, 'sources.list'), `deb ${mirror} ${suite} main\n`);
    mkdirSync(join(scratch, 'lists/partial'), { recursive: true });
    const options = [
      `-oDir::Etc::sourcelist=${scratch}/sources.list`,
      '-oDir::Etc::sourceparts=/dev/null',
      '-oDir::State::status=/dev/null',
      `-oDir::State::lists=${scratch}/lists`,
      `-oDir::Cache=${scratch}`,
    ];
    run('apt-get', ...options, '-qq', 'update');
    // Debian replaces the libraries that WordPress bundles with links into these.
    const libraries = run('apt-cache', ...options, 'depends', 'wordpress').match(
      /\b(libjs-|libphp-|php-getid3)\S*/g,
    );
    const packages = ['wordpress', 'wordpress-theme-twentytwentythree', ...libraries];
    run('apt-get', ...options, '-qq', 'download', ...packages);
    for (const file of readdirSync(scratch)) {
      if (file.endsWith('.deb')) run('dpkg', '-x', file, 'root');
    }
    return 'root';
  });
  return join(root, 'usr/share/wordpress');
}

const suite = process.env.WORDPRESS_SUITE;

/** A suite's WordPress changes without notice, so it is tested only on request. */
export const RELEASES = suite
  ? [{ name: `the WordPress of ${suite}`, folder: () => fetchFromSuite(suite), isIframed: true }]
  : [
      { name: "Debian's WordPress", folder: () => '/usr/share/wordpress' },
      { name: 'WordPress 6.5', folder: () => fetchBuild('6.5'), isIframed: true },
    ];
