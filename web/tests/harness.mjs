// Exports pages with the real `rungs`, and opens them in the browser that BROWSER_UNDER_TEST names.
// Chromium opens them from a file: address, with no network.

import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { chromium } from 'playwright-core';
import { launchByDriver } from './webdriver.mjs';

// Software drawing on a busy machine is slow.
const PATIENCE_MS = 90_000;

export const browserName = process.env.BROWSER_UNDER_TEST ?? 'chromium';
// The options of a test that needs more of Playwright than webdriver.mjs has, such as an emulated phone.
export const chromiumOnly = { skip: browserName !== 'chromium' };

export const root = resolve(import.meta.dirname, '../..');
const scratch = mkdtempSync(join(tmpdir(), 'rungs-web-'));
process.on('exit', () => rmSync(scratch, { recursive: true, force: true, maxRetries: 5 }));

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

async function launchChromium() {
  const browser = await chromium.launch({
    executablePath: process.env.CHROMIUM,
    args: ['--use-angle=swiftshader', '--enable-unsafe-swiftshader', '--disable-background-networking', '--disable-component-update'],
  });
  return {
    async open({ before, ...options }, faults) {
      const context = await browser.newContext({ offline: true, ...options });
      context.setDefaultTimeout(PATIENCE_MS);
      const page = await context.newPage();
      page.on('pageerror', (error) => faults.push(error.message));
      page.on('console', (line) => (line.type() === 'error' || /INVALID_|PanicHookInfo/.test(line.text())) && faults.push(line.text()));
      page.on('request', (request) => /^(file|blob):/.test(request.url()) || faults.push(`asked for ${request.url()}`));
      page.on('dialog', (dialog) => {
        if (dialog.type() === 'alert') faults.push(`alert: ${dialog.message()}`);
        return dialog.accept();
      });
      if (before) await page.addInitScript(before);
      return { page, close: () => context.close() };
    },
    close: () => browser.close(),
  };
}

export const launch = () => (browserName === 'chromium' ? launchChromium() : launchByDriver(browserName, scratch, PATIENCE_MS));

// Runs `body` on a page with empty storage, and fails if the page reports a fault or shows an alert.
// `before` runs in the page ahead of its own scripts.
export async function onPage(browser, file, options, body) {
  const faults = [];
  const { page, close } = await browser.open({ viewport: { width: 854, height: 480 }, ...options }, faults);
  try {
    await page.goto(pathToFileURL(file).href);
    return await body(page);
  } finally {
    await close();
    assert.deepEqual(faults, []);
  }
}

export const atMenu = (page, label) => page.waitForFunction((wanted) => window.rungs?.state().cursor?.startsWith(wanted), label);

export const inState = (page, state) => page.waitForFunction((wanted) => {
  const { menu, hero } = rungs.state();
  return menu === null && hero?.state === wanted;
}, state);

export const hero = (page) => page.evaluate(() => rungs.state().hero);

// Waits until the page has stopped drawing: it has asked for no frame while the browser showed several.
export async function atRest(page) {
  await page.evaluate(() => {
    window.idleFrames = 0;
    const request = (window.ownRequest ??= requestAnimationFrame.bind(window));
    window.requestAnimationFrame = (frame) => {
      window.idleFrames = 0;
      return request(frame);
    };
    const count = () => (window.rungs && ++window.idleFrames > 5) || request(count);
    count();
  });
  await page.waitForFunction(() => window.idleFrames > 5, null, { polling: 50 });
}

// The row of the menu with a label, once the menu has stopped moving.
export async function rowOf(page, label) {
  await atRest(page);
  const rows = await page.evaluate(() => rungs.state().rows);
  const row = rows.find((it) => it.label.startsWith(label));
  assert.ok(row, `no "${label}" among ${rows.map((it) => it.label)}`);
  return { ...row, middle: [row.x + row.width / 2, row.y + row.height / 2] };
}
