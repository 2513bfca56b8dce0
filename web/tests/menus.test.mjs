// The menus under a mouse, and the keys that a browser makes trouble with.

import assert from 'node:assert/strict';
import { after, test } from 'node:test';
import { atMenu, chromiumOnly, inState, launch, onPage, rowOf } from './harness.mjs';
import { begin, ladder } from './ladder.mjs';

const browser = await launch();
after(() => browser.close());

const atHeading = (page, heading) => page.waitForFunction((wanted) => rungs.state().menu === wanted, heading);

async function press(page, ...keys) {
  for (const key of keys) await page.keyboard.press(key);
}

async function openSettings(page) {
  await atMenu(page, 'Play');
  await press(page, 'ArrowUp', 'Enter');
  await atHeading(page, 'Settings');
}

test('a slider follows a drag, and letting go over the row beneath leaves that alone', () => onPage(browser, ladder, {}, async (page) => {
  await openSettings(page);
  const { x, width, height, middle: [, y] } = await rowOf(page, 'Music');
  await page.mouse.move(x + 0.7 * width, y);
  await page.mouse.down();
  await page.mouse.move(x + 0.6 * width, y);
  await page.mouse.move(x + 0.2 * width, y + 2 * height);
  await page.waitForFunction(() => JSON.parse(localStorage.getItem('rungs/settings'))?.volumes.music === 0);
  await page.mouse.up();
  assert.equal((await rowOf(page, 'Ghost')).on, true);
}));

test('/, \' and ` can be bound', () => onPage(browser, ladder, {}, async (page) => {
  await openSettings(page);
  await press(page, 'Enter');
  for (const [action, key, name] of [['left', 'Slash', '/'], ['right', 'Quote', "'"], ['up', 'Backquote', '`']]) {
    await page.waitForFunction((wanted) => rungs.state().cursor.toLowerCase().endsWith(wanted), action);
    await press(page, 'Enter');
    await page.evaluate(() => requestAnimationFrame(() => requestAnimationFrame(() => (window.heard = true))));
    await page.waitForFunction(() => window.heard && delete window.heard);
    await press(page, key);
    await page.waitForFunction(([wanted, bound]) => JSON.parse(localStorage.getItem('rungs/settings'))?.bindings[wanted][0] === bound, [action, name]);
    await press(page, 'ArrowDown');
  }
}));

test('F5 is left to the browser, and F3 and Space are not', () => onPage(browser, ladder, {}, async (page) => {
  await begin(page);
  // A real F5 would reload some browsers and not others.
  const reachesBrowser = (code) => page.evaluate((key) =>
    document.querySelector('canvas').dispatchEvent(new KeyboardEvent('keydown', { key, code: key, bubbles: true, cancelable: true })), code);
  assert.deepEqual([await reachesBrowser('F5'), await reachesBrowser('F3'), await reachesBrowser('Space')], [true, false, false]);
  await inState(page, 'IDLE');
}));

test('Full screen is on only while the page fills the screen', chromiumOnly, () => {
  const before = () => localStorage.setItem('rungs/settings', '{"version": 1, "full_screen": true}');
  return onPage(browser, ladder, { before }, async (page) => {
    const isShownAs = (wanted) => page.waitForFunction((on) => rungs.state().rows.find(({ label }) => label === 'Full screen').on === on, wanted);
    await openSettings(page);
    const row = await rowOf(page, 'Full screen');
    assert.equal(row.on, false);
    await page.mouse.click(...row.middle);
    await isShownAs(true);
    await page.evaluate(() => document.exitFullscreen());
    await isShownAs(false);
  });
});
