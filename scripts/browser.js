// Makes sure that the tests have a browser, or says how to get one. With --all, all three.
import { existsSync } from 'node:fs';
import { findChromium } from './chromium.js';
import { findProgram, installDebian } from './system.js';

const COMMANDS = {
  darwin: 'brew install --cask google-chrome',
  win32: 'winget install Google.Chrome',
  linux: 'sudo apt-get install chromium',
};

if (!findChromium()) {
  installDebian('chromium', 'fonts-dejavu-core', 'fonts-noto-color-emoji');
  // Only for speed, and not in every release.
  installDebian('chromium-headless-shell');
}

const path = findChromium();
if (!path) {
  const command = COMMANDS[process.platform] ?? COMMANDS.linux;
  console.error(`The tests need Chrome or Chromium. Set CHROME_PATH, or run:\n\n  ${command}\n`);
  process.exit(1);
} else if (!existsSync(path)) {
  console.error(`CHROME_PATH is ${path}, but there is no such file.`);
  process.exit(1);
}

if (process.argv.includes('--all')) {
  const needs = {
    'firefox-esr': ['firefox-esr', 'firefox'],
    'webkit2gtk-driver': ['WebKitWebDriver'],
    xvfb: ['xvfb-run'],
    xauth: ['xauth'],
  };
  const missing = Object.keys(needs).filter((name) => !findProgram(...needs[name]));
  if (missing.length && !installDebian(...missing)) {
    console.error(`These tests need Linux, and:\n\n  sudo apt-get install ${missing.join(' ')}\n`);
    process.exit(1);
  }
}
