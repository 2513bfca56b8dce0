import assert from 'node:assert/strict';
import { readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { after, test } from 'node:test';
import { atMenu, browserName, exported, launch, onPage, root, run } from './harness.mjs';

const browser = await launch();
after(() => browser.close());
const campaign = exported('campaign.html');

test('the campaign is under 2.5 MB', () => {
  assert.ok(statSync(campaign).size < 2_500_000, `${statSync(campaign).size} bytes`);
});

test('every level replays to the same final state as on the desktop', (t) => onPage(browser, campaign, {}, async (page) => {
  await atMenu(page, 'Play');
  const names = readdirSync(join(root, 'maps')).filter((name) => name.endsWith('.tmx')).sort();
  assert.notEqual(names.length, 0);
  for (const [number, name] of names.entries()) {
    // Solving the levels is most of the time, so the other browsers take a sample.
    if (browserName !== 'chromium' && number % 7 !== 0) continue;
    await t.test(name, async () => {
      const map = join(root, 'maps', name);
      const winning = JSON.parse(run('check', map, '--json')).input;
      // A winner ends at rest, so a blunder that stops in mid-air is compared too.
      for (const script of [winning, 'right+run*70 right+jump*25 left*9 up*20 right+run+jump*13']) {
        const native = JSON.parse(run('sim', map, '--input', script, '--json', '--last'));
        const { state, ...numbers } = await page.evaluate((given) => rungs.replay(...given), [number, script]);
        assert.equal(state, native.state);
        for (const field of ['tick', 'x', 'y', 'vx', 'vy', 'eye']) {
          // `rungs sim` rounds to four places.
          assert.ok(Math.abs(numbers[field] - native[field]) < 0.00006, `${field}: ${numbers[field]}, not ${native[field]}`);
        }
        assert.equal(native.state === 'WON', script === winning);
      }
    });
  }
}));
