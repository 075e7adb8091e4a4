import { defineConfig } from 'vite';

// The demo site. The library's own files are made by scripts/build.js.
export default defineConfig({
  root: 'demo',
  base: './',
});
