// The web form of the platform layer, through web/examples/platform.rs.

import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { after, test } from 'node:test';
import { chromiumOnly, launch, onPage, root, write } from './harness.mjs';

const browser = await launch();
after(() => browser.close());

const scripts = ['bytes', 'system', 'files', 'dialogs'].map((name) => readFileSync(join(root, `web/page/${name}.js`)));
const wasm = readFileSync(join(process.env.RUNGS_RUNTIME, '../web-tests/platform.wasm')).toString('base64');
const file = write('platform.html', `<button onclick="probe.pick()">Pick</button><script>
  ${scripts.join('\n')}
  const unused = { get: (given, name) => given[name] ?? (() => { throw new Error(name); }) };
  const rungs = new Proxy({ take, ...systemImports, ...fileImports, ...dialogImports }, unused);
  WebAssembly.instantiate(Uint8Array.from(atob('${wasm}'), (letter) => letter.charCodeAt(0)), { rungs, env: new Proxy({}, unused) })
    .then(({ instance: { exports } }) => Object.assign(window, { wasm_memory: exports.memory, probe: exports }));
</script>`);

async function call(page, name, ...values) {
  await page.waitForFunction(() => window.probe);
  return page.evaluate(([name, ...values]) => window.probe[name](...values), [name, ...values]);
}

// Gives how many of the files were stored.
async function pick(page, files) {
  await page.waitForFunction(() => window.probe);
  const [chooser] = await Promise.all([page.waitForEvent('filechooser'), page.click('button')]);
  assert.equal(await call(page, 'store_picked'), -1);
  await chooser.setFiles(Object.entries(files).map(([name, buffer]) => ({ name, buffer, mimeType: '' })));
  await page.waitForFunction(() => (window.stored = window.probe.store_picked()) >= 0);
  return page.evaluate(() => window.stored);
}

async function secondTab(page) {
  const tab = await page.context().newPage();
  await tab.goto(page.url());
  return tab;
}

test('a picked file outlives a reload, and downloads with the same bytes', chromiumOnly, () => onPage(browser, file, {}, async (page) => {
  const bytes = Buffer.from(Array.from({ length: 256 }, (_, byte) => byte));
  assert.equal(await pick(page, { 'z.tmx': Buffer.from('<map/>'), 'a é.png': bytes }), 2);
  await page.reload();
  const [download] = await Promise.all([page.waitForEvent('download'), call(page, 'download_first')]);
  assert.equal(download.suggestedFilename(), 'a é.png');
  assert.deepEqual(readFileSync(await download.path()), bytes);
}));

test('a file past the quota is refused, and leaves nothing behind', chromiumOnly, () => onPage(browser, file, {}, async (page) => {
  assert.equal(await pick(page, { 'huge.png': Buffer.alloc(6_000_000) }), 0);
  assert.equal(await page.evaluate(() => localStorage.length), 0);
}));

test('a tab sees what another has written', chromiumOnly, () => onPage(browser, file, {}, async (page) => {
  await pick(page, { 'a.tmx': Buffer.from('one') });
  const tab = await secondTab(page);
  assert.equal(await call(tab, 'has_changed'), 0);
  await pick(page, { 'a.tmx': Buffer.from('two') });
  await tab.waitForFunction(() => window.probe.has_changed(), null, { polling: 50 });
}));

test('a lock is held by one tab, until it lets go or leaves', chromiumOnly, () => onPage(browser, file, {}, async (page) => {
  assert.equal(await call(page, 'lock'), 1);
  const tab = await secondTab(page);
  assert.equal(await call(tab, 'lock'), 0);
  await call(page, 'unlock');
  await tab.waitForFunction(() => window.probe.lock(), null, { polling: 50 });
  await tab.reload();
  await page.waitForFunction(() => window.probe.lock(), null, { polling: 50 });
}));

test('a job takes a poll for its set-up and one for each slice', () => onPage(browser, file, {}, async (page) => {
  assert.equal(await call(page, 'polls_for', 3), 4);
}));
