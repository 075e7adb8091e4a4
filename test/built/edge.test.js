import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { EdgeRuntime } from 'edge-runtime';
import { build } from 'vite';
import { languages, packageJson, root, tags } from '../../scripts/project.js';

const CONDITIONS = {
  'Next.js': ['edge-light', 'browser'],
  'Cloudflare Workers': ['workerd', 'worker', 'browser'],
  'a web worker': ['worker', 'browser'],
};

/** Everything that the package offers to import. */
const entries = Object.entries(packageJson.exports)
  .filter(([, target]) => target?.default)
  .flatMap(([path]) => {
    const names = { './*': tags, './locales/*': languages }[path] ?? [''];
    return names.map((name) => packageJson.name + path.slice(1).replace('*', name));
  });

async function bundle(code, conditions) {
  const input = `${root}worker.js`;
  const { output } = await build({
    configFile: false,
    root,
    logLevel: 'warn',
    resolve: { conditions },
    plugins: [
      {
        name: 'worker',
        resolveId: (id) => (id === input ? id : null),
        load: (id) => (id === input ? code : null),
      },
    ],
    build: {
      write: false,
      modulePreload: false,
      rolldownOptions: { input, output: { format: 'iife' } },
    },
  });
  return output[0].code;
}

describe('an edge runtime', () => {
  for (const [platform, conditions] of Object.entries(CONDITIONS)) {
    it(`imports the whole package, bundled for ${platform}`, async () => {
      const worker = `${entries.map((entry) => `import '${entry}';`).join('')}
        import * as exported from '${packageJson.name}';
        addEventListener('fetch', (event) => event.respondWith(Response.json({
          names: Object.keys(exported).sort(),
          dom: [typeof document, typeof HTMLElement],
        })));`;
      const runtime = new EdgeRuntime({ initialCode: await bundle(worker, conditions) });
      const response = await runtime.dispatchFetch('http://localhost/');
      assert.deepEqual(await response.json(), {
        names: Object.keys(await import(packageJson.name)).sort(),
        dom: ['undefined', 'undefined'],
      });
    });
  }
});
