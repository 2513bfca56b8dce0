// The levels that the page keeps: no work is lost to a closed tab, a second tab or the browser's storage.

import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { after, test } from 'node:test';
import { DESKTOP, downloaded, draw, drop, editorPage, frames, inDialog, kept, onStarter, settled, storedText, until, unzipped } from './editing.mjs';
import { chromiumOnly, launch, onPage, root, run, write } from './harness.mjs';

const browser = await launch();
after(() => browser.close());

const FIRST = '/levels/Level/Level.tmx';
const rung = (page, column) => draw(page, 'l', [column, 3], [column, 4]);
const ladders = (text) => JSON.parse(run('info', write('counted.tmx', text), '--json')).ladder;
const asksBeforeClosing = (page) => page.evaluate(() => !dispatchEvent(new Event('beforeunload', { cancelable: true })));

const art = (name) => readFileSync(join(root, 'assets/tilesets', name));
const starterPath = join(dirname(editorPage), 'starter.tmx');
run('new', starterPath);
const starter = readFileSync(starterPath, 'utf8');

const ART = { 'orchard.tsx': art('orchard.tsx'), 'orchard.png': art('orchard.png') };

// A map as another program saves it, with its tileset and picture in another folder.
const FILES = {
  ...ART,
  'é cave.tmx': starter.replace('orchard.tsx', '../art/orchard.tsx').replace('</map>', '<!-- mine --></map>').replaceAll('\n', '\r\n'),
};

test('an edit just before a reload is kept', () => onPage(browser, editorPage, DESKTOP, async (page) => {
  await onStarter(page);
  await rung(page, 24);
  const before = ladders(await storedText(page, (await kept(page)).path));
  // With the clock stopped, the editor's own pause before it keeps an edit never ends.
  await page.evaluate(() => (performance.now = ((now) => () => now)(performance.now())));
  assert.ok((await rung(page, 26)).isKeeping);
  await page.reload();
  assert.equal((await settled(page)).path, FIRST);
  assert.equal(ladders(await storedText(page, FIRST)), before + 2);
  assert.equal(await asksBeforeClosing(page), false);
}));

test('two tabs on one level build on each other', chromiumOnly, () => onPage(browser, editorPage, DESKTOP, async (page) => {
  await onStarter(page);
  await rung(page, 22);
  const before = ladders(await storedText(page, (await kept(page)).path));
  const tab = await page.context().newPage();
  await tab.goto(page.url());
  await settled(tab);
  for (const [mine, other, column] of [[page, tab, 24], [tab, page, 26]]) {
    await rung(mine, column);
    await until(other, (state) => state.notices.some((notice) => notice.startsWith('Another tab changed')));
  }
  assert.equal(ladders(await storedText(page, FIRST)), before + 4);
}));

const denied = () => Object.defineProperty(window, 'localStorage', { get() { throw new DOMException('no', 'SecurityError'); } });

test('with storage denied that is said, and the level can still be downloaded', chromiumOnly, () => onPage(browser, editorPage, { ...DESKTOP, before: denied }, async (page) => {
  await onStarter(page);
  await rung(page, 24);
  assert.equal((await kept(page)).unkept, 'Denied');
  assert.ok(await asksBeforeClosing(page));
  const { bytes } = await downloaded(page, () => page.keyboard.press('Control+e'));
  assert.equal(ladders(unzipped(bytes)['Level.tmx']), ladders(starter) + 2);
}));

test('with storage full that is said, and deleting a level makes room', () => onPage(browser, editorPage, DESKTOP, async (page) => {
  await onStarter(page);
  await drop(page, FILES);
  await kept(page);
  await page.evaluate(() => {
    for (let size = 1 << 22, key = 0; size >= 1; key++) {
      try {
        localStorage.setItem(key, 'x'.repeat(size));
      } catch {
        size >>= 1;
      }
    }
  });
  await drop(page, { ...ART, 'small.tmx': starter });
  await until(page, (state) => state.path.endsWith('small.tmx') && state.unkept === 'Full');
  assert.ok(await asksBeforeClosing(page));
  await page.keyboard.press('Control+o');
  assert.deepEqual((await inDialog(page, 'Levels')).levels, ['small', 'é cave']);
  for (const key of ['ArrowDown', 'Delete']) await page.keyboard.press(key);
  await inDialog(page, 'Delete');
  for (const key of ['Tab', 'Tab', 'Space']) {
    await frames(page);
    await page.keyboard.press(key);
  }
  assert.deepEqual((await until(page, (state) => !state.unkept)).levels, ['small']);
  await page.reload();
  assert.match((await settled(page)).path, /small\.tmx$/);
}));

test('picked files come back in a zip with untouched bytes untouched, and that zip opens', chromiumOnly, () => onPage(browser, editorPage, DESKTOP, async (page) => {
  // Playwright catches pickers only some time after it is first asked to, and a key may be quicker.
  page.on('filechooser', () => {});
  await onStarter(page);
  const [chooser] = await Promise.all([page.waitForEvent('filechooser'), page.keyboard.press('Control+t')]);
  await chooser.setFiles(Object.entries(FILES).map(([name, bytes]) => ({ name, buffer: Buffer.from(bytes), mimeType: '' })));
  const { path } = await kept(page);
  const download = () => downloaded(page, () => page.keyboard.press('Control+e'));
  const same = { 'art/orchard.png': FILES['orchard.png'], 'art/orchard.tsx': FILES['orchard.tsx'] };
  assert.deepEqual(unzipped((await download()).bytes), { ...same, 'maps/é cave.tmx': Buffer.from(FILES['é cave.tmx']) });

  await rung(page, 24);
  const { name, bytes } = await download();
  const { 'maps/é cave.tmx': map, ...others } = unzipped(bytes), lines = FILES['é cave.tmx'].split('\n');
  assert.deepEqual([name, others], ['é cave.zip', same]);
  assert.equal(map.toString().split('\n').filter((line, number) => line !== lines[number]).length, 2);

  await drop(page, { [name]: bytes });
  const again = await until(page, (state, path) => state.path !== path && state.verdict, path);
  assert.equal(await storedText(page, again.path), map.toString());
}));
