import { existsSync } from 'node:fs';
import { findProgram, isRoot } from './system.js';

const USUAL_PLACES = [
  '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
  '/Applications/Chromium.app/Contents/MacOS/Chromium',
  '/Applications/Microsoft Edge.app/Contents/MacOS/Microsoft Edge',
  ...['PROGRAMFILES', 'PROGRAMFILES(X86)', 'LOCALAPPDATA'].flatMap((folder) => [
    `${process.env[folder]}\\Google\\Chrome\\Application\\chrome.exe`,
    `${process.env[folder]}\\Microsoft\\Edge\\Application\\msedge.exe`,
  ]),
];

export function findChromium() {
  return (
    process.env.CHROME_PATH ||
    findProgram('chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable') ||
    USUAL_PLACES.find(existsSync)
  );
}

/** Keeps the browser off the network and the GPU. As root it will not start with its sandbox. */
export const chromiumArgs = [
  '--disable-gpu',
  '--disable-quic',
  '--no-first-run',
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
  ...(isRoot ? ['--no-sandbox'] : []),
];

export async function launchChromium(...args) {
  const { chromium } = await import('playwright-core');
  // Where Debian's headless shell is installed, it opens a page in a third of the time.
  const shell = !process.env.CHROME_PATH && findProgram('chromium-headless-shell');
  return chromium.launch({
    executablePath: shell || findChromium(),
    args: [...chromiumArgs, ...args],
  });
}
