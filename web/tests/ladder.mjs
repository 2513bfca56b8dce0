// The page of ladder.tmx. The hero starts at the foot of a ladder, and the exit is to the right of its top.

import assert from 'node:assert/strict';
import { join } from 'node:path';
import { atMenu, exported, hero, inState } from './harness.mjs';

export const ladder = exported('ladder.html', join(import.meta.dirname, 'ladder.tmx'));
const [FLOOR, LEDGE] = [8, 3];

export async function begin(page, confirm = () => page.keyboard.press('Enter')) {
  await atMenu(page, 'Play');
  await confirm();
  await inState(page, 'IDLE');
  assert.equal((await hero(page)).y, FLOOR);
}

export async function climb(page, holdUp, letGo) {
  await holdUp();
  await page.waitForFunction((top) => rungs.state().hero.y === top && rungs.state().hero.state === 'IDLE', LEDGE);
  await letGo();
}
