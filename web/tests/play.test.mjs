import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { after, test } from 'node:test';
import { atMenu, browserName, chromiumOnly, exported, hero, inState, launch, onPage, root, write } from './harness.mjs';

const browser = await launch();
after(() => browser.close());
// The hero starts at the foot of a ladder. The exit is to the right of its top.
const ladder = exported('ladder.html', join(import.meta.dirname, 'ladder.tmx'));
const [FLOOR, LEDGE] = [8, 3];

async function begin(page, confirm = () => page.keyboard.press('Enter')) {
  await atMenu(page, 'Play');
  await confirm();
  await inState(page, 'IDLE');
  assert.equal((await hero(page)).y, FLOOR);
}

async function climb(page, holdUp, letGo) {
  await holdUp();
  await inState(page, 'CLIMBING_UP');
  await inState(page, 'IDLE');
  await letGo();
  assert.equal((await hero(page)).y, LEDGE);
}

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

test('the touch controls climb it on a phone', chromiumOnly, () => {
  const phone = { viewport: { width: 360, height: 740 }, deviceScaleFactor: 2, hasTouch: true, isMobile: true };
  return onPage(browser, ladder, phone, async (page) => {
    await begin(page, () => page.getByText('jump').tap());
    const stick = await page.locator('#stick').boundingBox();
    const devtools = await page.context().newCDPSession(page);
    const finger = (type, ...touchPoints) => devtools.send('Input.dispatchTouchEvent', { type, touchPoints });
    await climb(page, () => finger('touchStart', { x: stick.x + stick.width / 2, y: stick.y + 20 }), () => finger('touchEnd'));
  });
});

test('a touch screen shows the dash only in a level that has it', chromiumOnly, async () => {
  const phone = { viewport: { width: 740, height: 360 }, hasTouch: true, isMobile: true };
  const map = readFileSync(join(import.meta.dirname, 'ladder.tmx'), 'utf8').replace('../..', root);
  const dashing = map.replace('<tileset', '<properties><property name="dash" value="true"/></properties><tileset');
  const shown = async (page) => {
    await begin(page, () => page.getByText('jump').tap());
    return (await page.locator('#touch b:visible small').allTextContents()).join(' ');
  };
  assert.equal(await onPage(browser, ladder, phone, shown), 'jump crouch run rewind hint map pause');
  await onPage(browser, exported('dash.html', write('dash.tmx', dashing)), phone, async (page) => {
    assert.equal(await shown(page), 'jump crouch run dash rewind hint map pause');
    await Promise.all([inState(page, 'DASHING'), page.getByText('dash').tap()]);
  });
});

test('a gamepad climbs it', () => {
  const before = () => {
    window.pad = { buttons: Array.from({ length: 17 }, () => ({ pressed: false })), axes: [0, 0, 0, 0] };
    navigator.getGamepads = () => [null, window.pad];
  };
  return onPage(browser, ladder, { before }, async (page) => {
    const tilt = (y) => page.evaluate((value) => (window.pad.axes[1] = value), y);
    await begin(page, () => page.evaluate(() => (window.pad.buttons[0].pressed = true)));
    await climb(page, () => tilt(-1), () => tilt(0));
  });
});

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

test('hiding the tab pauses the game', () => onPage(browser, ladder, {}, async (page) => {
  await begin(page);
  await page.evaluate(() => {
    Object.defineProperty(document, 'visibilityState', { value: 'hidden' });
    document.dispatchEvent(new Event('visibilitychange'));
  });
  await atMenu(page, 'Resume');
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
