/* global bytesAt, editorPage, offer, padImports, screenImports, sound, storage, systemImports, take, takeOverScreen, textAt, touchImports */

// Unpacks the runtime and the game, and joins them to the browser. game/src/platform/page.rs is the other side.

// Only the page with the editor has the scripts of web/editor.
const editor = typeof editorPage === 'object' ? editorPage : null;

function showTrouble(message) {
  Object.assign(document.getElementById('trouble'), { hidden: false, textContent: message });
}

function fromBase64(text) {
  if (Uint8Array.fromBase64) return Uint8Array.fromBase64(text);
  const letters = atob(text), bytes = new Uint8Array(letters.length);
  for (let n = 0; n < bytes.length; n++) bytes[n] = letters.charCodeAt(n);
  return bytes;
}

async function unpack(id) {
  const element = document.getElementById(id);
  element.remove();
  if (editor) return editor.unpack(element.textContent);
  const gzip = fromBase64(element.textContent);
  return new Response(new Blob([gzip]).stream().pipeThrough(new DecompressionStream('gzip'))).arrayBuffer();
}

// The focus can change in the middle of a frame, as when Firefox leaves the page. The runtime is told after it.
function withGuardedFocus(exports) {
  let isBusy = false, missed;
  const guarded = (call) => () => {
    isBusy = true;
    call();
    isBusy = false;
    if (missed !== undefined) exports.focus(missed);
    missed = undefined;
  };
  const focus = (hasFocus) => (isBusy ? (missed = hasFocus) : exports.focus(hasFocus));
  return { ...exports, focus, main: guarded(exports.main), frame: guarded(exports.frame) };
}

async function main() {
  const compiling = WebAssembly.compile(await unpack('runtime'));
  let [runtime, game] = await Promise.all([compiling, unpack('game')]);
  // The game draws only flat, opaque pixels.
  const context = canvas.getContext('webgl', { alpha: false, antialias: false, depth: false });
  if (!context) throw new Error('this browser has no WebGL');
  let answer;

  importObject.rungs = {
    ...systemImports,
    ...padImports,
    ...touchImports,
    ...screenImports,
    ...editor?.imports(runtime),
    take,
    offer_game() {
      const length = offer(new Uint8Array(game));
      game = null;
      return length;
    },
    offer_stored: (address, length) => offer(storage.read(textAt(address, length))),
    store: (name, nameLength, text, length) => storage.write(textAt(name, nameLength), textAt(text, length)),
    show_trouble: (address, length) => showTrouble(textAt(address, length)),
    answer(address, length) {
      answer = textAt(address, length);
    },
    add_clip: (address, length) => sound.add(bytesAt(address, length).slice()),
    forget_clips: sound.forget,
    add_score: (clip, seconds, address, length) => sound.addScore(clip, seconds, bytesAt(address, length).slice()),
    play_sound: sound.play,
    change_music: sound.changeMusic,
    set_gains: sound.setGains,
  };
  // The whole page, so that the touch controls go along.
  importObject.env.sapp_set_fullscreen = (wanted) =>
    (wanted ? document.documentElement.requestFullscreen?.() : document.exitFullscreen?.())?.catch(() => {});

  const { exports } = await WebAssembly.instantiate(runtime, importObject);
  // The editor runs frames of its own, so the guard goes inside it.
  const guarded = withGuardedFocus(exports);
  [wasm_exports, wasm_memory] = [editor?.exports(guarded) ?? guarded, exports.memory];
  wasm_exports.main();
  takeOverScreen();

  const inTiles = ({ tile, x, y, vx, vy, eye, ...rest }) =>
    ({ ...rest, x: x / tile, y: y / tile, vx: (60 * vx) / tile, vy: (60 * vy) / tile, eye: eye / tile });
  const ask = (question, ...values) => {
    question(...values);
    return JSON.parse(answer, (_, value) => (value?.tile ? inTiles(value) : value));
  };
  window.rungs = {
    state: () => ask(exports.rungs_state),
    editor: () => editor && ask(exports.rungs_editor),
    replay: (level, script) => ask(exports.rungs_replay, level, offer(script)),
  };
}

addEventListener('error', ({ message }) => showTrouble(`The game has stopped: ${message}. Reload the page to go on.`));
main().catch(({ message }) => showTrouble(`The game cannot start: ${message}.`));
