// Exports pages with the real `rungs`, and opens them from a file: address with no network.

import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { chromium } from 'playwright-core';

export const root = resolve(import.meta.dirname, '../..');
const scratch = mkdtempSync(join(tmpdir(), 'rungs-web-'));
process.on('exit', () => rmSync(scratch, { recursive: true }));

// The user's own replacements for the assets must not get into a test.
const env = { ...process.env, XDG_DATA_HOME: scratch, XDG_CONFIG_HOME: scratch };
export const run = (...words) => execFileSync(process.env.RUNGS, words, { encoding: 'utf8', env });

export function write(name, text) {
  writeFileSync(join(scratch, name), text);
  return join(scratch, name);
}

export function exported(name, ...maps) {
  run('export', ...maps, '-o', join(scratch, name), '--runtime', process.env.RUNGS_RUNTIME);
  return join(scratch, name);
}

export const launch = () => chromium.launch({
  executablePath: process.env.CHROMIUM,
  args: ['--use-angle=swiftshader', '--enable-unsafe-swiftshader', '--disable-background-networking', '--disable-component-update'],
});

// Runs `body` on a page, and fails if the page reports a fault or asks for anything but a local file.
export async function onPage(browser, file, { before, ...options }, body) {
  const context = await browser.newContext({ offline: true, viewport: { width: 854, height: 480 }, ...options });
  const page = await context.newPage();
  const faults = [];
  page.on('pageerror', (error) => faults.push(error.message));
  page.on('console', (line) => (line.type() === 'error' || /INVALID_|PanicHookInfo/.test(line.text())) && faults.push(line.text()));
  page.on('request', (request) => request.url().startsWith('file:') || faults.push(`asked for ${request.url()}`));
  try {
    if (before) await page.addInitScript(before);
    await page.goto(pathToFileURL(file).href);
    return await body(page);
  } finally {
    await context.close();
    assert.deepEqual(faults, []);
  }
}

export const atMenu = (page, label) => page.waitForFunction((wanted) => window.rungs?.state().cursor?.startsWith(wanted), label);

export const inState = (page, state) => page.waitForFunction((wanted) => {
  const { menu, hero } = rungs.state();
  return menu === null && hero?.state === wanted;
}, state);

export const hero = (page) => page.evaluate(() => rungs.state().hero);
