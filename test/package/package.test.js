import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { cpSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { after, before, describe, it } from 'node:test';
import { pathToFileURL } from 'node:url';
import { inRoot, packageJson, root, tags } from '../../scripts/project.js';
import { temporaryFolder } from '../support/folders.js';
import { clickField, serve, shown, useSite, win } from '../support/pages.js';

const TOOLS = ['vite', 'typescript'].map((name) => `${name}@${packageJson.devDependencies[name]}`);
const REACT_18 = [
  'react@18.3.1',
  'react-dom@18.3.1',
  '@types/react@18.3.12',
  '@types/react-dom@18.3.1',
];
const REACT_19 = [
  'react@19.3.1',
  'react-dom@19.3.1',
  '@types/react@19.3.4',
  '@types/react-dom@19.3.0',
];
const VUE = ['vue@3.5.48', 'vue-tsc@3.4.4', '@vitejs/plugin-vue@6'];

const folder = temporaryFolder({ after });
const tarball = join(folder, `${packageJson.name}-${packageJson.version}.tgz`);

function run(cwd, program, ...args) {
  try {
    return execFileSync(program, args, { cwd, encoding: 'utf8', stdio: 'pipe' });
  } catch ({ stdout, stderr }) {
    assert.fail(`${program} ${args.join(' ')}\n${stdout}${stderr}`);
  }
}

function createProject(name, dependencies) {
  const project = join(folder, name);
  mkdirSync(project);
  writeFileSync(join(project, 'package.json'), '{ "private": true, "type": "module" }');
  run(project, 'npm', 'install', '--no-audit', '--no-fund', ...TOOLS, ...dependencies);
  cpSync(inRoot('test/package/apps'), project, { recursive: true });
  return project;
}

/** Type-checks and builds one of the apps, and returns the folder of the result. */
function compile(project, app) {
  const isVue = app === 'vue';
  const compilerOptions = {
    strict: true,
    noEmit: true,
    jsx: isVue ? 'preserve' : 'react-jsx',
    module: 'preserve',
    target: 'es2022',
    types: [],
  };
  const tsconfig = { compilerOptions, include: [`${app}-app.*`, ...(isVue ? ['*.vue'] : [])] };
  writeFileSync(join(project, 'tsconfig.json'), JSON.stringify(tsconfig));
  writeFileSync(
    join(project, 'vite.config.js'),
    `${isVue ? "import vue from '@vitejs/plugin-vue';" : ''}
    const isCustomElement = (tag) => tag.includes('-');
    export default {
      plugins: [${isVue ? 'vue({ template: { compilerOptions: { isCustomElement } } })' : ''}],
      build: { outDir: 'built/${app}', rolldownOptions: { input: '${app}.html' } },
    };`,
  );
  run(project, 'npx', isVue ? 'vue-tsc' : 'tsc');
  run(project, 'npx', 'vite', 'build');
  return join(project, 'built', app);
}

/** Builds the docs' example for a server and for a browser, and puts what the one renders in the other's page. */
function prerender(project) {
  const docs = readFileSync(inRoot('docs/embedding.md'), 'utf8');
  const [, example] = /Rendered on a server.*?```tsx\n(.*?)```/s.exec(docs);
  writeFileSync(join(project, 'example.tsx'), example);
  const built = compile(project, 'hydrated');
  writeFileSync(join(project, 'vite.config.js'), 'export default {};');
  run(project, 'npx', 'vite', 'build', '--ssr', 'hydrated-server.tsx', '--outDir', 'server');
  const rendered = run(project, 'node', 'server/hydrated-server.js').trim();
  assert.match(rendered, /^<color-blocks /);
  const page = join(built, 'hydrated.html');
  writeFileSync(page, readFileSync(page, 'utf8').replace('<!-- rendered -->', rendered));
  return built;
}

describe('the package', () => {
  const site = useSite();
  // Other suites are reading dist, which is built already. The git URL is what tests `prepare`.
  before(() => run(root, 'npm', 'pack', '--ignore-scripts', '--pack-destination', folder));

  it('is clean under publint and attw', () => {
    run(root, 'npx', 'publint', 'run', tarball, '--strict');
    const entries = ['.', 'react', 'vue', 'verify', 'kit', 'locales/de', ...tags];
    run(root, 'npx', 'attw', tarball, '--profile', 'esm-only', '--entrypoints', ...entries);
  });

  it('offers CDNs the script with every game', () => {
    const packed = run(root, 'tar', '-tzf', tarball).split('\n');
    for (const file of [packageJson.unpkg, packageJson.jsdelivr]) {
      assert.match(file, /\/arcade-elements\.js$/);
      assert.ok(packed.includes(file.replace('.', 'package')));
    }
  });

  it('carries the loader, which plays from where the package is unpacked', async (test) => {
    run(folder, 'tar', '-xzf', tarball);
    const server = await serve(join(folder, 'package'));
    test.after(server.close);
    const head = `<script defer src="${server.origin}/dist/loader.js"></script>`;
    await shown((await site.open('<fuzz-ball></fuzz-ball>', { head })).locator('fuzz-ball'));
  });

  const sources = [
    ['the tarball', 'React 19', [tarball, ...REACT_19, ...VUE], ['plain', 'react', 'vue']],
    ['a git URL', 'React 18', [`git+${pathToFileURL(root)}`, ...REACT_18], ['plain', 'react']],
  ];
  for (const [source, react, dependencies, apps] of sources) {
    describe(`installed from ${source}`, () => {
      let project;
      before(() => (project = createProject(react.replace(' ', '-'), dependencies)));

      it(`hydrates the docs' example in ${react}, with its settings and its listener`, async (test) => {
        const server = await serve(prerender(project));
        test.after(server.close);
        const page = await site.newPage();
        await page.goto(`${server.origin}/hydrated.html`);
        const game = await shown(page.locator('color-blocks'));
        const read = ({ config }) => [config.colors, config.symbols];
        assert.deepEqual(await game.evaluate(read), [['tomato', 'gold'], false]);

        await game.evaluate((element) => element.start());
        for (const across of [0.2, 0.5, 0.8]) await clickField(game, [across, 0.5]);
        const score = await game.evaluate((element) => element.score);
        assert.ok(score > 0);
        await page.locator('output').getByText(String(score), { exact: true }).waitFor();
      });

      if (source === 'the tarball') {
        it('type-checks, builds and plays a kit game, which Node then checks and verifies', async (test) => {
          const server = await serve(compile(project, 'kit'));
          test.after(server.close);
          const page = await site.newPage();
          await page.goto(`${server.origin}/kit.html`);
          const game = page.locator('count-down');
          assert.equal(await win(game, { nextClick: () => [0.5, 0.5] }), 3);

          const recording = JSON.stringify(await game.evaluate((element) => element.recording()));
          run(project, 'npx', 'tsc', '--noEmit', 'false', '--outDir', 'compiled');
          const script = `import { checkGame } from 'arcade-elements/kit';
            import { verify } from 'arcade-elements/verify';
            import game from './compiled/kit-app.js';
            console.log((await checkGame(game)).ok, verify(${recording}, { games: [game] }).score);`;
          assert.equal(run(project, 'node', '--input-type=module', '-e', script), 'true 3\n');
        });
      }

      for (const app of apps) {
        it(`type-checks, builds and plays in ${{ plain: 'plain DOM', react, vue: 'Vue' }[app]}`, async (test) => {
          const built = compile(project, app);
          const server = await serve(built);
          test.after(server.close);
          const page = await site.newPage();
          await page.goto(`${server.origin}/${app}.html`);
          const game = page.locator('color-blocks');
          const score = await win(game, { nextClick: () => [0.5, 0.5] });
          await page.locator('output', { hasText: String(score) }).waitFor();
          const read = ({ config }) => [config.colors, config.symbols];
          assert.deepEqual(await game.evaluate(read), [['red', 'blue'], false]);

          if (app === 'plain') {
            const code = readdirSync(join(built, 'assets'))
              .map((file) => readFileSync(join(built, 'assets', file), 'utf8'))
              .join('');
            const bundled = await page.evaluate(
              (all) => all.filter((tag) => customElements.get(tag)),
              tags,
            );
            assert.deepEqual(bundled, ['color-blocks']);
            assert.deepEqual(
              tags.filter((tag) => new RegExp(`tag:.${tag}`).test(code)),
              ['color-blocks'],
            );
            assert.equal(
              await game.locator('[data-action="menu"]').first().getAttribute('aria-label'),
              'Optionen',
            );
          } else {
            for (const other of await page.locator('fuzz-ball').all()) {
              assert.deepEqual(
                await other.evaluate(({ config }) => [config.halfLines, config.balls]),
                [false, 3],
              );
            }
            assert.ok(await page.locator('fuzz-ball').count());
          }
        });
      }
    });
  }
});
