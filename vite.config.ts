import { defineConfig } from 'vite';
import { siteFiles } from './scripts/site-files.js';
import { sitePages } from './scripts/site-pages.js';
import { siteServer } from './scripts/site-server.js';

// The demo site. The library's own files are made by scripts/build.js.
export default defineConfig({
  root: 'demo',
  base: './',
  appType: 'mpa',
  plugins: [sitePages(), siteFiles(), siteServer()],
  build: {
    outDir: '../dist-site',
    emptyOutDir: true,
    target: 'es2022',
    rolldownOptions: { checks: { pluginTimings: false } },
  },
});
