// What the tests of the page with the editor share.

import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { atMenu, exported } from './harness.mjs';

export const editorPage = exported('rungs.html', '--editor');
export const DESKTOP = { viewport: { width: 1024, height: 640 } };

export const editor = (page) => page.evaluate(() => rungs.editor());

// Waits until something is true of the editor, and gives its state. The check runs in the page.
export async function until(page, check, value) {
  await page.waitForFunction(([check, value]) => {
    const state = window.rungs?.editor();
    return Boolean(state && (0, eval)(check)(state, value));
  }, [`(${check})`, value ?? null]);
  return editor(page);
}

export const settled = (page) => until(page, (state) => !state.isChecking && !state.isKeeping);
export const kept = (page) => until(page, (state) => state.path && !state.isKeeping);
export const inDialog = (page, name) => until(page, (state, name) => state.dialog?.startsWith(name), name);
export const noDialog = (page) => until(page, (state) => !state.dialog);
export const frames = (page, count = 3) => page.evaluate(async (left) => {
  while (left-- > 0) await new Promise(requestAnimationFrame);
}, count);

// Goes from the title screen to the editor.
export async function makeALevel(page, isThere = settled) {
  await atMenu(page, 'Play');
  for (const row of ['Levels', 'Play a map', 'Make a level']) {
    await page.keyboard.press('ArrowDown');
    await atMenu(page, row);
  }
  await page.keyboard.press('Enter');
  return isThere(page);
}

// Opens another place of the page afresh.
export async function goTo(page, hash) {
  const address = await page.evaluate(() => location.href.split('#')[0]);
  await page.goto('about:blank');
  await page.goto(`${address}#${hash}`);
  await page.waitForFunction(() => window.rungs);
}

export async function onStarter(page) {
  await goTo(page, 'edit');
  return settled(page);
}

// Where the middle of a cell is in the page. `zoom` is how much larger than usual the panels are.
export async function placeOf(page, [column, row], zoom = 1) {
  const [left, top, width, height] = (await editor(page)).view;
  return [zoom * (left + (column + 0.5) * width), zoom * (top + (row + 0.5) * height)];
}

// Takes up a tool by its key, and drags it from one cell to another.
export async function draw(page, key, from, to) {
  const { clock } = await editor(page);
  await page.keyboard.press(key);
  await page.mouse.move(...await placeOf(page, from));
  await page.mouse.down();
  await page.mouse.move(...await placeOf(page, to));
  await page.mouse.up();
  await frames(page);
  return until(page, (state, clock) => state.clock !== clock, clock);
}

// The text of a file that the browser has stored.
export const storedText = (page, path) => page.evaluate((path) => {
  const bytes = Uint8Array.from(atob(localStorage.getItem(`rungs-files/file1:${path}`)), (letter) => letter.charCodeAt(0));
  return new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream('deflate-raw'))).text();
}, path);

// Drops files on the page, as from a file manager.
export const drop = (page, files) => page.evaluate((files) => {
  const dataTransfer = new DataTransfer();
  for (const [name, bytes] of files) dataTransfer.items.add(new File([new Uint8Array(bytes)], name));
  document.body.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true, cancelable: true }));
}, Object.entries(files).map(([name, bytes]) => [name, [...Buffer.from(bytes)]]));

// The files in a zip by their paths, as Python reads them.
export function unzipped(bytes) {
  const program = 'import io, json, sys, zipfile; z = zipfile.ZipFile(io.BytesIO(sys.stdin.buffer.read())); print(json.dumps({n: z.read(n).hex() for n in z.namelist()}))';
  const files = JSON.parse(execFileSync('python3', ['-c', program], { input: bytes }));
  return Object.fromEntries(Object.entries(files).map(([path, hex]) => [path, Buffer.from(hex, 'hex')]));
}

export async function downloaded(page, action) {
  const [download] = await Promise.all([page.waitForEvent('download'), action()]);
  return { name: download.suggestedFilename(), bytes: readFileSync(await download.path()) };
}
