// Prints the CPU time that Chromium's processes take in play, paused and at the title, as a share of one core.
// RUNGS=target/release/rungs RUNGS_RUNTIME=target/web CHROMIUM=$(command -v chromium) node web/tests/idle.bench.mjs

import { setTimeout as sleep } from 'node:timers/promises';
import { atMenu, atRest, exported, inState, launch, onPage } from './harness.mjs';

const SECONDS = 10;

const browser = await launch();
await onPage(browser, exported('campaign.html'), { viewport: { width: 1280, height: 720 } }, async (page) => {
  const devtools = await page.context().browser().newBrowserCDPSession();
  const spent = async () => (await devtools.send('SystemInfo.getProcessInfo')).processInfo.reduce((sum, { cpuTime }) => sum + cpuTime, 0);
  async function measure(name) {
    const before = await spent();
    await sleep(1000 * SECONDS);
    console.log(`${name} cpu=${((100 * (await spent() - before)) / SECONDS).toFixed(1)}%`);
  }
  await atMenu(page, 'Play');
  await atRest(page);
  await measure('title');
  await page.keyboard.press('Enter');
  await inState(page, 'IDLE');
  await sleep(1000 * SECONDS);
  await measure('play');
  await page.keyboard.press('Escape');
  await atRest(page);
  await measure('paused');
});
await browser.close();
