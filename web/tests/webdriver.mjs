// Firefox and WebKit through their WebDriver servers, behind the part of Playwright's interface that most tests use.
//
// WebDriver cannot run a script before a page's own, or make a fresh profile quickly. So each page is served from
// a new port of this machine, which gives it empty storage, with the script written in.

import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { text } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';

const HOST = '127.0.0.1';

const FIREFOX_PREFERENCES = {
  'webgl.force-enabled': true,
  'app.update.disabledForTesting': true,
  'datareporting.healthreport.uploadEnabled': false,
  'toolkit.telemetry.enabled': false,
  'network.captive-portal-service.enabled': false,
  'network.connectivity-service.enabled': false,
  // No name is looked up, so nothing outside this machine is reached.
  'network.dns.disabled': true,
};

const DRIVERS = {
  firefox: (port) => ({
    command: ['geckodriver', `--host=${HOST}`, `--port=${port}`],
    capabilities: { 'moz:firefoxOptions': { binary: process.env.FIREFOX, prefs: FIREFOX_PREFERENCES } },
  }),
  webkit: (port) => ({
    command: ['WebKitWebDriver', `--host=${HOST}`, `--port=${port}`],
    capabilities: {},
  }),
};

// WebDriver's characters for the keys that type none. Others are named as `KeyA`, `Digit1` or the character itself.
const KEYS = {
  Backspace: '\uE003', Tab: '\uE004', Enter: '\uE006', Shift: '\uE008', Control: '\uE009', Alt: '\uE00A', Escape: '\uE00C',
  Space: ' ', PageUp: '\uE00E', PageDown: '\uE00F', End: '\uE010', Home: '\uE011', ArrowLeft: '\uE012', ArrowUp: '\uE013',
  ArrowRight: '\uE014', ArrowDown: '\uE015', Delete: '\uE017', F5: '\uE035', F7: '\uE037', Slash: '/', Quote: "'", Backquote: '`',
};
const keyValue = (name) => KEYS[name] ?? name.replace(/^(Key|Digit)/, '').toLowerCase();

// Runs in the page, before its own scripts.
function reportFaults() {
  const report = (message) => {
    const request = new XMLHttpRequest();
    request.open('POST', '/fault', false);
    request.send(message);
  };
  addEventListener('error', ({ message }) => report(message));
  addEventListener('unhandledrejection', ({ reason }) => report(String(reason)));
  window.alert = (message) => report(`alert: ${message}`);
  console.error = (...parts) => report(parts.join(' '));
  console.log = (line) => /PanicHookInfo/.test(line) && report(line);
}

async function listen(server) {
  await once(server.listen(0, HOST).unref(), 'listening');
  return server.address().port;
}

// Serves the pages of a folder. It stays open, so that no later page gets its port and with that its storage.
function serve(folder, before, faults) {
  const script = `<script>(${reportFaults})();${typeof before === 'function' ? `(${before})()` : before ?? ''}</script>`;
  return listen(createServer(async (request, response) => {
    response.setHeader('connection', 'close');
    if (request.method === 'POST') {
      faults.push(await text(request));
      return response.end();
    }
    const file = fileURLToPath(new URL(request.url, 'file:'));
    if (!file.startsWith(folder)) return response.writeHead(404).end();
    response.writeHead(200, { 'content-type': 'text/html; charset=utf-8', 'cache-control': 'no-store' });
    response.end(readFileSync(file, 'utf8').replace(/^(<!doctype html>)?/i, (doctype) => doctype + script));
  }));
}

async function until(patience, what, attempt) {
  for (const end = Date.now() + patience; Date.now() < end; await sleep(30)) {
    if (await attempt()) return;
  }
  throw new Error(`waited in vain for ${what}`);
}

function pageOf(send, origin, patience) {
  const evaluate = (action, value) => send('/execute/sync', { script: `return (${action})(...arguments)`, args: [value ?? null] });
  const keys = (actions) => send('/actions', { actions: [{ type: 'key', id: 'keys', actions }] });
  const strokes = (type, names) => names.map((name) => ({ type, value: keyValue(name) }));
  const mouse = (...actions) => send('/actions', { actions: [{ type: 'pointer', id: 'mouse', actions }] });
  const to = (x, y) => ({ type: 'pointerMove', x: Math.round(x), y: Math.round(y) });
  const [down, up] = ['pointerDown', 'pointerUp'].map((type) => ({ type, button: 0 }));
  return {
    goto: (url) => send('/url', { url: url.replace(/^file:\/\//, origin) }),
    reload: () => send('/refresh', {}),
    title: () => evaluate(() => document.title),
    evaluate,
    waitForFunction: (check, value) => until(patience, `${check} of ${value}`, () => evaluate(check, value)),
    screenshot: async ({ path }) => writeFileSync(path, await send('/screenshot'), 'base64'),
    async setViewportSize({ width, height }) {
      const [[innerWidth, innerHeight], outer] = [await evaluate(() => [innerWidth, innerHeight]), await send('/window/rect')];
      await send('/window/rect', { width: outer.width + width - innerWidth, height: outer.height + height - innerHeight });
    },
    keyboard: {
      down: (name) => keys(strokes('keyDown', [name])),
      up: (name) => keys(strokes('keyUp', [name])),
      press: (chord) => keys([...strokes('keyDown', chord.split('+')), ...strokes('keyUp', chord.split('+').reverse())]),
      type: (words) => keys([...words].flatMap((value) => [{ type: 'keyDown', value }, { type: 'keyUp', value }])),
    },
    mouse: {
      move: (x, y) => mouse(to(x, y)),
      down: () => mouse(down),
      up: () => mouse(up),
      click: (x, y) => mouse(to(x, y), down, up),
    },
  };
}

// Starts a browser that opens the pages in `folder`. It needs a display.
export async function launchByDriver(name, folder, patience) {
  const probe = createServer(), port = await listen(probe);
  await once(probe.close(), 'close');
  const { command: [program, ...words], capabilities } = DRIVERS[name](port);
  // In a group of its own, so that the browser ends with it. What the browser stores stays in the folder.
  const env = { ...process.env, HOME: folder, TMPDIR: folder };
  const driver = spawn(program, words, { stdio: 'ignore', detached: true, env });
  driver.unref();
  process.prependListener('exit', () => driver.exitCode === null && process.kill(-driver.pid, 'SIGKILL'));

  async function call(path, body, method = body ? 'POST' : 'GET') {
    const [headers, signal] = [{ 'content-type': 'application/json' }, AbortSignal.timeout(2 * patience)];
    const response = await fetch(`http://${HOST}:${port}${path}`, { method, headers, body: JSON.stringify(body), signal });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${value.error}: ${value.message}`);
    return value;
  }
  await until(patience, program, () => call('/status').catch(() => false));
  const { sessionId } = await call('/session', { capabilities: { alwaysMatch: capabilities } });
  const send = (path, ...rest) => call(`/session/${sessionId}${path}`, ...rest);

  return {
    async open({ before, viewport, ...emulation }, faults) {
      if (Object.keys(emulation).length > 0) throw new Error(`only Chromium has ${Object.keys(emulation)}`);
      const page = pageOf(send, `http://${HOST}:${await serve(folder, before, faults)}`, patience);
      await page.setViewportSize(viewport);
      return {
        page,
        async close() {
          await send('/actions', undefined, 'DELETE');
          await page.goto('about:blank');
        },
      };
    },
    close: () => send('', undefined, 'DELETE'),
  };
}
