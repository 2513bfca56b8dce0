import assert from 'node:assert/strict';
import { after, test } from 'node:test';
import { atMenu, atRest, browserName, chromiumOnly, inState, launch, onPage, write } from './harness.mjs';
import { begin, climb, ladder } from './ladder.mjs';

const browser = await launch();
after(() => browser.close());

const climbByKeys = (page) => climb(page, () => page.keyboard.down('ArrowUp'), () => page.keyboard.up('ArrowUp'));

test('real keys climb a ladder and win, and the record is there after a reload', () => onPage(browser, ladder, {}, async (page) => {
  await begin(page);
  await climbByKeys(page);
  assert.equal(await page.evaluate(() => document.getElementById('touch').checkVisibility()), false);
  await page.keyboard.down('KeyD');
  await page.waitForFunction(() => rungs.state().menu !== null);
  await page.reload();
  const progress = await page.evaluate(() => Object.values(localStorage).join());
  assert.match(progress, /maps\/ladder\.tmx/);
}));

test('focus that is lost in the middle of a frame does not stop the game', () => onPage(browser, ladder, {}, async (page) => {
  await begin(page);
  await page.evaluate(() => {
    window.gl.clear = (...bits) => {
      delete window.gl.clear;
      window.wasm_exports.focus(true);
      window.gl.clear(...bits);
      window.hasInterrupted = true;
    };
  });
  await page.waitForFunction(() => window.hasInterrupted);
}));

// Runs in the page. Beside a gamepad is a pedal of no known layout, which rests at full tilt.
function plugIn() {
  const buttons = () => Array.from({ length: 17 }, () => ({ pressed: false }));
  window.pad = { mapping: 'standard', buttons: buttons(), axes: [0, 0, 0, 0] };
  navigator.getGamepads = () => [{ mapping: '', buttons: buttons(), axes: [1, 1] }, null, window.pad];
}

test('a gamepad wakes the title and climbs it, whatever an unmapped one says', () => onPage(browser, ladder, { before: plugIn }, async (page) => {
  const tilt = (y) => page.evaluate((value) => (window.pad.axes[1] = value), y);
  await atMenu(page, 'Play');
  await atRest(page);
  await begin(page, () => page.evaluate(() => (window.pad.buttons[0].pressed = true)));
  await climb(page, () => tilt(-0.8), () => tilt(0));
}));

test('music and sounds are decoded and started after the first key', () => {
  const before = () => {
    const { start } = AudioBufferSourceNode.prototype;
    window.heard = [];
    AudioBufferSourceNode.prototype.start = function (...times) {
      if (this.buffer.getChannelData(0).some((sample) => sample > 0.05)) window.heard.push(times.length > 0 ? 'music' : 'sound');
      start.apply(this, times);
    };
  };
  return onPage(browser, ladder, { before }, async (page) => {
    await begin(page);
    await page.keyboard.press('Space');
    // With no sound server Firefox keeps its output suspended, and then only music is lined up.
    const kinds = browserName === 'firefox' ? ['music'] : ['music', 'sound'];
    await page.waitForFunction((wanted) => wanted.every((kind) => window.heard.includes(kind)), kinds);
  });
});

test('hiding the tab pauses the game, which draws nothing more until a key is pressed', () => onPage(browser, ladder, {}, async (page) => {
  await begin(page);
  await page.evaluate(() => {
    Object.defineProperty(document, 'visibilityState', { value: 'hidden' });
    document.dispatchEvent(new Event('visibilitychange'));
  });
  await atMenu(page, 'Resume');
  await atRest(page);
  await page.keyboard.press('ArrowDown');
  await atMenu(page, 'Start again');
}));

test('in a frame, its keys do not scroll the page around it', chromiumOnly, () => {
  const around = write('around.html', '<iframe src="ladder.html" width="640" height="360"></iframe><p style="height: 9000px">');
  return onPage(browser, around, {}, async (page) => {
    const game = page.frames()[1];
    await page.mouse.click(20, 20);
    await begin(game, () => page.keyboard.press('Enter'));
    for (const key of ['ArrowDown', 'PageDown', 'End', 'Space']) await page.keyboard.press(key);
    await inState(game, 'FALLING');
    assert.equal(await page.evaluate(() => scrollY), 0);
  });
});

test('the canvas has one pixel for each of the device, at any size', chromiumOnly, () => onPage(browser, ladder, { deviceScaleFactor: 1.25 }, async (page) => {
  await atMenu(page, 'Play');
  await page.setViewportSize({ width: 703, height: 400 });
  await page.waitForFunction(() => {
    const { width, height } = document.querySelector('canvas');
    return width === 879 && height === 500;
  });
}));

test('a title that looks like markup stays text', () => onPage(browser, ladder, {}, async (page) => {
  await atMenu(page, 'Play');
  assert.equal(await page.title(), '</title></script><script>alert(1)</script> &amp; {{game}}');
}));

test('it plays where storage is switched off', () => {
  const before = () => Object.defineProperty(window, 'localStorage', {
    get() {
      throw new DOMException('denied', 'SecurityError');
    },
  });
  return onPage(browser, ladder, { before }, async (page) => {
    await begin(page);
    await climbByKeys(page);
  });
});
