// Times a blank WebGL page, the campaign's title, the editor's first frame and its answer to a key, and, for each map
// given, its title and its first frame of play.
// RUNGS=target/release/rungs RUNGS_RUNTIME=target/web CHROMIUM=$(command -v chromium) node web/tests/startup.bench.mjs [MAP...]

import { statSync } from 'node:fs';
import { basename } from 'node:path';
import { exported, launch, onPage, write } from './harness.mjs';

const RUNS = Number(process.env.RUNS ?? 7);

const BLANK = `<canvas style="width: 100vw; height: 100vh"></canvas><script>
  const canvas = Object.assign(document.querySelector('canvas'), { width: innerWidth, height: innerHeight });
  window.gl = canvas.getContext('webgl');
  requestAnimationFrame(() => { gl.clear(gl.COLOR_BUFFER_BIT); window.blank = true; });
</script>`;

// Runs in the page. Reading a pixel waits for the frame, so that queued drawing is counted.
function before(last) {
  const request = requestAnimationFrame;
  const press = (key) => document.activeElement.dispatchEvent(new KeyboardEvent('keydown', key));
  if (last === 'answer_ms') history.replaceState(null, '', '#edit');
  window.times = {};
  window.requestAnimationFrame = (frame) => request((time) => {
    frame(time);
    const [state, editor] = [window.rungs?.state(), window.rungs?.editor()];
    const isDrawn = window.blank || editor || state?.menu;
    const moment = (state?.hero && 'play_ms') || (editor?.dialog && 'answer_ms') || (isDrawn && 'first_frame_ms');
    if (!moment || window.times[moment]) return;
    window.gl.readPixels(0, 0, 1, 1, window.gl.RGBA, window.gl.UNSIGNED_BYTE, new Uint8Array(4));
    window.times[moment] = performance.now();
    if (state) window.times.heap_mb = (performance.memory.usedJSHeapSize + window.wasm_memory.buffer.byteLength) / 1e6;
    // Enter starts the game, and Ctrl+P opens the editor's list of commands.
    if (moment !== last) press(editor ? { key: 'p', ctrlKey: true } : { code: 'Enter' });
  });
}

// `last` is the moment at which a page's run ends.
async function measure({ file, last }) {
  const browser = await launch();
  const options = { viewport: { width: 1280, height: 720 }, before: `(${before})('${last}')` };
  const times = await onPage(browser, file, options, async (page) => {
    await page.waitForFunction((moment) => window.times[moment], last, { polling: 100 });
    return page.evaluate(() => window.times);
  });
  await browser.close();
  return times;
}

const pages = [
  { file: write('blank.html', BLANK), last: 'first_frame_ms' },
  { file: exported('campaign.html'), last: 'first_frame_ms' },
  { file: exported('editor.html', '--editor'), last: 'answer_ms' },
  ...process.argv.slice(2).map((map) => ({ file: exported(`${basename(map)}.html`, map), last: 'play_ms' })),
].map((page) => ({ ...page, runs: [] }));
for (let run = 0; run < RUNS; run++) {
  for (const page of pages) page.runs.push(await measure(page));
}
for (const { file, runs } of pages) {
  const median = (name) => runs.map((times) => times[name]).sort((a, b) => a - b)[RUNS >> 1].toFixed(0);
  console.log(basename(file), `bytes=${statSync(file).size}`, ...Object.keys(runs[0]).map((name) => `${name}=${median(name)}`));
}
