import assert from 'node:assert/strict';
import { readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { after, test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { atMenu, exported, inState, launch, onPage, root, write } from './harness.mjs';

const browser = await launch();
after(() => browser.close());
const released = (name) => readFileSync(join(root, 'tests/released', name), 'utf8');
const meadow = released('meadow.tmx');
const titled = meadow.replace('<objectgroup', '<properties><property name="title" value="Meadow days"/></properties>$&');
const flat = meadow.replace(/<object id="2".*/, '').replace('x="232" y="96"', 'x="56" y="112"');

// With a second level, the title screen says "Continue" once the first is finished.
const game = (name, first) => exported(name, write('meadow.tmx', first), write('second.tmx', meadow));

async function visit(page, file, label, query = '') {
  await page.goto(pathToFileURL(file).href + query);
  await page.waitForFunction(() => window.rungs?.state().cursor);
  assert.equal(await page.evaluate(() => rungs.state().cursor), label);
}

test('progress belongs to the address, whatever the title', () => {
  const [one, other] = [game('one.html', flat), game('other.html', flat)];
  return onPage(browser, one, {}, async (page) => {
    await atMenu(page, 'Play');
    await page.keyboard.press('Enter');
    await inState(page, 'IDLE');
    await page.keyboard.down('KeyD');
    await atMenu(page, 'Next level');
    await visit(page, other, 'Play');
    await visit(page, game('one.html', titled), 'Continue', '?from=mail#top');
  });
});

test('what the release stored is adopted whole, and by the right game', () => {
  const stored = JSON.parse(released('local-storage.json'));
  return onPage(browser, write('empty.html', ''), {}, async (page) => {
    await page.evaluate((entries) => Object.assign(localStorage, entries), stored);
    await visit(page, game('adopter.html', titled), 'Continue');
    const now = await page.evaluate(() => ({ ...localStorage }));
    const [, adopted] = Object.entries(now).find(([key]) => key.endsWith('/adopter/progress'));
    const record = (text) => JSON.parse(text).levels['maps/meadow.tmx'];
    assert.deepEqual(record(adopted), [{ ...record(stored['rungs/meadow/progress']), golden_rung: false }]);
    assert.deepEqual({ ...now, ...stored }, now);

    // The stored settings bind Jump to K.
    await page.keyboard.press('Enter');
    await inState(page, 'IDLE');
    await page.keyboard.press('KeyK');
    await inState(page, 'FALLING');
    await visit(page, game('namesake.html', flat), 'Play');
  });
});

test("a game that gains an id takes its address's progress along, and keeps it at any address", () => {
  const withId = (name, id) => {
    const file = write('rungs.toml', `version = 1\nid = "${id}"\ntitle = "Moth Hill"\nlevels = ["meadow.tmx", "second.tmx"]`);
    const page = exported(name, file);
    rmSync(file);
    return page;
  };
  return onPage(browser, game('growing.html', flat), {}, async (page) => {
    await atMenu(page, 'Play');
    await page.keyboard.press('Enter');
    await inState(page, 'IDLE');
    await page.keyboard.down('KeyD');
    await atMenu(page, 'Next level');
    await visit(page, withId('growing.html', 'moth'), 'Continue');
    await visit(page, withId('moved.html', 'moth'), 'Continue');
    assert.deepEqual([await page.title(), await page.evaluate(() => rungs.state().menu)], ['Moth Hill', 'Moth Hill']);
    await visit(page, withId('moved.html', 'owl'), 'Play');
  });
});
