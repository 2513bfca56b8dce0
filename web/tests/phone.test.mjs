// A phone: upright, sideways, and with the game in a frame.

import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { after, test } from 'node:test';
import { atMenu, browserName, chromiumOnly, exported, inState, launch, onPage, root, rowOf, write } from './harness.mjs';
import { begin, climb, ladder } from './ladder.mjs';

const browser = browserName === 'chromium' && await launch();
after(() => browser && browser.close());

// Software drawing is slow at a real phone's density, so only the test of sizes has that.
const phone = (width, height, deviceScaleFactor = 1) => ({ viewport: { width, height }, deviceScaleFactor, hasTouch: true, isMobile: true });
const [UPRIGHT, SIDEWAYS] = [phone(390, 664), phone(750, 342)];

const tapRow = async (page, label) => page.touchscreen.tap(...(await rowOf(page, label)).middle);
const start = (page) => begin(page, () => tapRow(page, 'Play'));
const boxOf = (page, selector) => page.locator(selector).boundingBox();
const overlap = (a, b) => a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;

async function fingerOn(page) {
  const devtools = await page.context().newCDPSession(page);
  return (type, ...touchPoints) => devtools.send('Input.dispatchTouchEvent', { type, touchPoints });
}

async function pause(game) {
  // A tap just after the buttons come up is taken for the end of a double one.
  await game.waitForFunction(() => rungs.state().hero.tick > 45);
  await game.locator('#touch .pause').tap();
  await atMenu(game, 'Resume');
}

test('the touch controls climb a ladder and jump, however the gamepad is mapped', chromiumOnly, () => {
  const before = () => localStorage.setItem('rungs/settings', '{"version": 1, "bindings": {"jump": ["K", "Pad Up"], "up": ["W", "Pad A"]}}');
  return onPage(browser, ladder, { ...UPRIGHT, before }, async (page) => {
    await start(page);
    const [stick, finger, jump] = [await boxOf(page, '#stick'), await fingerOn(page), await boxOf(page, '#touch .jump')];
    await climb(page, () => finger('touchStart', { x: stick.x + stick.width / 2, y: stick.y + 20 }), () => finger('touchEnd'));
    await Promise.all([inState(page, 'FALLING'), finger('touchStart', { x: jump.x + 30, y: jump.y + 30 })]);
  });
});

test('the buttons are a finger wide, and neither they nor a notch cover the picture', chromiumOnly, () => {
  const map = readFileSync(join(import.meta.dirname, 'ladder.tmx'), 'utf8').replace('../..', root);
  const dashing = map.replace('<tileset', '<properties><property name="dash" value="true"/></properties><tileset');
  return onPage(browser, exported('dash.html', write('dash.tmx', dashing)), SIDEWAYS, async (page) => {
    await start(page);
    const buttons = page.locator('#face b:visible, #helps b:visible, #system b:visible');
    assert.equal((await buttons.allTextContents()).join(), 'Jump,Run,Crouch,Dash,Rewind,Hint,Look ↑,Look ↓,Map,Pause');
    const devtools = await page.context().newCDPSession(page);
    for (const [width, height, insets] of [[844, 390, { left: 47, right: 47, bottom: 21 }], [390, 664, { top: 47 }], [320, 454, {}], [568, 260, {}]]) {
      await page.setViewportSize({ width, height });
      await devtools.send('Emulation.setSafeAreaInsetsOverride', { insets });
      const boxes = await Promise.all([boxOf(page, 'canvas'), boxOf(page, '#stick'), ...(await buttons.all()).map((it) => it.boundingBox())]);
      const { left = 0, right = 0, top = 0, bottom = 0 } = insets;
      for (const [number, box] of boxes.entries()) {
        const where = `${JSON.stringify(box)} in ${width} x ${height}`;
        const inner = { x: box.x + 0.5, y: box.y + 0.5, width: box.width - 1, height: box.height - 1 };
        assert.ok(Math.min(box.width, box.height) >= 44, where);
        assert.ok(inner.x > left && inner.y > top && inner.x + inner.width < width - right && inner.y + inner.height < height - bottom, where);
        assert.ok(!boxes.slice(0, number).some((other) => overlap(inner, other)), where);
      }
    }
  });
});

test('at 3x a menu has rows of 44 pixels, and the screen to itself', chromiumOnly, () => onPage(browser, ladder, phone(390, 664, 3), async (page) => {
  await atMenu(page, 'Play');
  await page.waitForFunction(() => rungs.state().rows.length > 0);
  const heights = await page.evaluate(() => rungs.state().rows.map(({ height }) => height));
  assert.ok(heights.every((height) => height >= 44), `${heights}`);
  assert.equal(await page.locator('#touch').isVisible(), false);
}));

test('Run is lit after a switch of apps only because he still runs', chromiumOnly, () => onPage(browser, ladder, SIDEWAYS, async (page) => {
  await start(page);
  assert.equal(await page.locator('#touch .dash').isVisible(), false);
  const [stick, finger] = [await boxOf(page, '#stick'), await fingerOn(page)];
  await page.locator('#touch .run').tap();
  for (const value of ['hidden', 'visible']) {
    await page.evaluate((state) => {
      Object.defineProperty(document, 'visibilityState', { value: state, configurable: true });
      document.dispatchEvent(new Event('visibilitychange'));
    }, value);
    await atMenu(page, 'Resume');
  }
  assert.equal(await page.locator('#touch').isVisible(), false);
  await tapRow(page, 'Resume');
  await page.locator('#touch .run.lit').waitFor();
  await Promise.all([inState(page, 'RUNNING'), finger('touchStart', { x: stick.x + stick.width - 15, y: stick.y + stick.height / 2 })]);
}));

test('a finger scrolls the list of levels, and the cursor goes along', chromiumOnly, () => onPage(browser, exported('campaign.html'), UPRIGHT, async (page) => {
  await atMenu(page, 'Play');
  await tapRow(page, 'Levels');
  await atMenu(page, '1-1');
  const finger = await fingerOn(page);
  const topRow = () => page.evaluate(() => rungs.state().rows[0].label);
  const first = await topRow();
  await finger('touchStart', { x: 200, y: 150 });
  for (const y of [300, 2000]) await finger('touchMove', { x: 200, y });
  await finger('touchEnd');
  await page.waitForFunction((before) => {
    const { menu, cursor, rows } = rungs.state();
    return menu !== null && rows[0].label > before && rows.some(({ label }) => label === cursor);
  }, first);
}));

test('a frame never scrolls the page around it, so a tap on Resume resumes', chromiumOnly, () => {
  const around = write('around.html', `<meta name="viewport" content="width=device-width"><body style="margin: 0">
    <div style="height: 900px"></div><iframe src="ladder.html" style="border: 0; width: 390px; height: 500px"></iframe><div style="height: 900px"></div>`);
  return onPage(browser, around, UPRIGHT, async (page) => {
    const game = page.frames()[1], scrolled = () => page.evaluate(() => scrollY);
    // A frame that is out of sight is given no animation frames.
    await game.waitForFunction(() => window.rungs, null, { polling: 100 });
    assert.equal(await scrolled(), 0);
    // Its top is off the screen.
    await page.evaluate(() => scrollTo(0, 940));
    const tap = async (label) => {
      const [x, y] = (await rowOf(game, label)).middle;
      await page.touchscreen.tap(x, y - 40);
    };
    await begin(game, () => tap('Play'));
    await pause(game);
    const { tick } = await game.evaluate(() => rungs.state().hero);
    await game.evaluate(() => document.activeElement.blur());
    await tap('Resume');
    await inState(game, 'IDLE');
    assert.ok((await game.evaluate(() => rungs.state().hero.tick)) >= tick);
    assert.equal(await scrolled(), 940);
  });
});
