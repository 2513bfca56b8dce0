// The page with the editor: a level from its first stroke to a friend's remix, and the ways in which it is worked.

import assert from 'node:assert/strict';
import { statSync } from 'node:fs';
import { after, test } from 'node:test';
import {
  DESKTOP, draw, editor, editorPage, frames, goTo, inDialog, kept, makeALevel, noDialog, onStarter, placeOf, settled, storedText, until,
} from './editing.mjs';
import { atMenu, chromiumOnly, inState, launch, onPage, run } from './harness.mjs';

const browser = await launch();
after(() => browser.close());

// A wall across the starter's meadow, too high to jump, and the cells of a ladder up it.
const [WALL, LADDER] = [9, 8].map((column) => [[column, 14], [column, 9]]);

// Holding both keys walks to each wall and climbs it.
async function climbUntil(page, isOver) {
  for (const key of ['ArrowRight', 'ArrowUp']) await page.keyboard.down(key);
  await isOver();
  for (const key of ['ArrowRight', 'ArrowUp']) await page.keyboard.up(key);
}

// Gives what the page copies next.
async function copied(page, action) {
  await page.evaluate(() => {
    const { setData } = DataTransfer.prototype;
    DataTransfer.prototype.setData = function (type, text) {
      setData.call(this, type, (window.copied = text));
    };
  });
  await action();
  await page.waitForFunction(() => window.copied);
  return page.evaluate(() => window.copied);
}

const hasVerdict = (page, words) => until(page, (state, words) => state.verdict?.startsWith(words), words);

test('the page is under 3.5 MB', () => assert.ok(statSync(editorPage).size < 3_500_000, `${statSync(editorPage).size} bytes`));

test('a level is drawn, found after a reload, shared, and then won and remixed by a friend', async () => {
  const link = await onPage(browser, editorPage, DESKTOP, async (page) => {
    await makeALevel(page);
    await draw(page, 't', ...WALL);
    await until(page, (state) => state.verdict && !state.verdict.startsWith('beatable'));
    await draw(page, 'l', ...LADDER);
    await hasVerdict(page, 'beatable');
    await page.keyboard.press('Shift+F5');
    await page.waitForFunction(() => document.getElementById('surface').hidden);
    await climbUntil(page, () => until(page, (state) => state.notices.some((notice) => notice.startsWith('Won in'))));
    const { path } = await kept(page);

    await page.reload();
    assert.equal((await settled(page)).path, path);
    await goTo(page, 'edit');
    assert.deepEqual((await inDialog(page, 'Levels')).levels, ['Level']);
    await page.keyboard.press('Enter');
    await until(page, (state, path) => state.path === path, path);
    await page.keyboard.press('Control+Shift+E');
    await inDialog(page, 'Share');
    return copied(page, () => page.keyboard.press('Enter'));
  });
  assert.match(link, /rungs\.html#rungs\d+\.[\w.-]{100,1900}$/);
  const code = link.split('#')[1], ladders = (map) => JSON.parse(run('info', map, '--json')).ladder;

  await onPage(browser, editorPage, DESKTOP, async (page) => {
    await goTo(page, code);
    await inState(page, 'IDLE');
    assert.ok((await page.evaluate(() => rungs.state())).rival > 60);
    await climbUntil(page, () => page.waitForFunction(() => rungs.state().hero.state === 'WON'));
    await page.waitForFunction(() => rungs.state().menu === 'Well climbed!');
    const { x, y, width, height, text } = await page.evaluate(() => {
      const corner = document.getElementById('corner');
      return { ...corner.getBoundingClientRect().toJSON(), text: corner.textContent };
    });
    assert.equal(text, 'Remix');
    await page.mouse.click(x + width / 2, y + height / 2);
    await hasVerdict(page, 'beatable');
    await draw(page, 'l', [3, 4], [3, 6]);
    await page.keyboard.press('Control+Shift+E');
    await inDialog(page, 'Share');
    assert.equal(ladders(await copied(page, () => page.keyboard.press('Enter'))), ladders(code) + 3);
  });
});

test('a damaged link says so, and leaves the game to play', () => onPage(browser, editorPage, DESKTOP, async (page) => {
  await goTo(page, 'rungs1.<b>not%all-of-it');
  await atMenu(page, 'Play');
  assert.match(await page.evaluate(() => rungs.state().notice), /^That link cannot be opened/);
}));

test('a level of the campaign opens as a copy, and the game is there to go back to', () => onPage(browser, editorPage, DESKTOP, async (page) => {
  await atMenu(page, 'Play');
  await page.keyboard.press('Enter');
  await inState(page, 'IDLE');
  await page.keyboard.press('Escape');
  await atMenu(page, 'Resume');
  while (await page.evaluate(() => rungs.state().cursor) !== 'Edit this level') {
    await page.keyboard.press('ArrowDown');
    await frames(page);
  }
  await page.keyboard.press('Enter');
  assert.match((await hasVerdict(page, 'beatable')).path, /^\/levels\/.*\/1-1-.*\.tmx$/);
  await page.keyboard.press('Control+p');
  await inDialog(page, 'Find');
  await frames(page);
  await page.keyboard.type('quit');
  await page.keyboard.press('Enter');
  await atMenu(page, 'Play');
}));

test('the check goes on while the page gets no frames', () => onPage(browser, editorPage, DESKTOP, async (page) => {
  await page.evaluate(() => {
    const { Worker } = window;
    window.reports = 0;
    window.Worker = function (address) {
      const worker = new Worker(address);
      worker.addEventListener('message', () => window.reports++);
      // From the first job on, the page's own copy of the runtime is never run.
      window.wasm_exports = { ...window.wasm_exports, frame() {} };
      return worker;
    };
  });
  await makeALevel(page, () => page.waitForFunction(() => window.reports > 1));
}));

test('where workers are forbidden, the check runs between frames', () => onPage(browser, editorPage, {
  ...DESKTOP,
  before: () => (window.Worker = class {
    postMessage() {
      setTimeout(() => this.isOver || this.onerror(new Event('error')));
    }
    terminate() {
      this.isOver = true;
    }
  }),
}, async (page) => assert.match((await onStarter(page)).verdict, /^beatable/)));

test('a fix that the worker found is applied', () => onPage(browser, editorPage, DESKTOP, async (page) => {
  await onStarter(page);
  await draw(page, 't', ...WALL);
  assert.doesNotMatch((await settled(page)).verdict, /^beatable/);
  await page.keyboard.press('F7');
  await hasVerdict(page, 'beatable');
}));

test('a field takes an input method, a soft keyboard and the clipboard', chromiumOnly, () => onPage(browser, editorPage, DESKTOP, async (page) => {
  const [{ keyboard }, devTools] = [page, await page.context().newCDPSession(page)];
  const holds = (name) => until(page, (state, name) => state.dialog.includes(`name: "${name}"`), name);
  await onStarter(page);
  await keyboard.press('F2');
  await inDialog(page, 'Rename');
  await frames(page);
  await keyboard.type('Up ');
  for (const text of ['h', 'は', 'はしご']) await devTools.send('Input.imeSetComposition', { text, selectionStart: text.length, selectionEnd: text.length });
  await holds('Up はしご');
  await keyboard.insertText('梯子');
  await keyboard.insertText(' Việt 🪜🪜');
  await page.evaluate(() => document.execCommand('delete'));
  await holds('Up 梯子 Việt 🪜');
  for (const keys of ['Control+a', 'Control+x', 'Control+v', 'Control+v']) await keyboard.press(keys);
  await holds('Up 梯子 Việt 🪜'.repeat(2));
  await keyboard.press('Enter');
  await noDialog(page);
  assert.match(await storedText(page, (await kept(page)).path), /name="Up 梯子 Việt 🪜Up 梯子 Việt 🪜"/);
}));

const TABLET = { viewport: { width: 1080, height: 810 }, hasTouch: true, isMobile: true };

test('on a tablet one finger draws, two pan and zoom, and a tap of two undoes', chromiumOnly, () => onPage(browser, editorPage, TABLET, async (page) => {
  const devTools = await page.context().newCDPSession(page);
  async function touch(...steps) {
    const send = (type, places) => devTools.send('Input.dispatchTouchEvent', { type, touchPoints: places.map(([x, y], id) => ({ x, y, id })) });
    await Promise.all([...steps.map((places, step) => send(step === 0 ? 'touchStart' : 'touchMove', places)), send('touchEnd', [])]);
    await frames(page, 6);
  }
  const at = (cell) => placeOf(page, cell, 1.25);
  const { view } = await onStarter(page);
  await touch([await at([12, 8])], [await at([14, 8])]);
  const { clock, path } = await kept(page);
  const drawn = await storedText(page, path);

  const [x, y] = await at([12, 12]);
  await touch([[x - 30, y], [x + 30, y]], [[x - 60, y], [x + 60, y]], [[x - 110, y - 40], [x + 70, y - 40]]);
  const zoomed = await editor(page);
  assert.ok(zoomed.view[2] > view[2] && zoomed.clock === clock);
  await touch([[x - 30, y], [x + 30, y]]);
  await until(page, (state, clock) => state.clock > clock && !state.isKeeping, clock);
  assert.notEqual(await storedText(page, path), drawn);

  await touch([[TABLET.viewport.width - 50, 60]]);
  await page.tap('#corner');
  await page.waitForSelector('#surface');
}));

test('an editor that is left alone draws nothing', () => onPage(browser, editorPage, DESKTOP, async (page) => {
  await onStarter(page);
  await page.evaluate(() => {
    const { clear } = WebGLRenderingContext.prototype;
    WebGLRenderingContext.prototype.clear = function (mask) {
      window.idleFrames = 0;
      clear.call(this, mask);
    };
    (function count() {
      window.idleFrames = (window.idleFrames ?? 0) + 1;
      requestAnimationFrame(count);
    })();
  });
  await page.waitForFunction(() => window.idleFrames > 30);
  await page.mouse.move(400, 300);
  await page.waitForFunction(() => window.idleFrames < 30);
}));

test('focus that is lost in a frame that a key runs does not stop the editor', () => onPage(browser, editorPage, DESKTOP, async (page) => {
  await onStarter(page);
  await page.evaluate(() => addEventListener('keydown', () => {
    window.gl.clear = (...bits) => {
      delete window.gl.clear;
      window.wasm_exports.focus(false);
      window.gl.clear(...bits);
      window.hasInterrupted = true;
    };
  }, { capture: true, once: true }));
  await page.keyboard.press('Control+p');
  await until(page, (state) => window.hasInterrupted && state.dialog);
}));
