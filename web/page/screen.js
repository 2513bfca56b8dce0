/* global padState */
/* exported frameLoop, screenImports, takeOverScreen */

// Frames stop while the game rests, and go on at any input. Gamepads send no events, so they are looked at.
const frameLoop = (() => {
  // What an event starts, such as reading a dropped file, has this long to reach the game.
  const AWAKE_MS = 600;
  const PAD_POLL_MS = 50;
  let wokenAt = 0, isResting = false, isStopped = false, padWatch;

  // miniquad asks for its first frame by this name.
  function frame() {
    wasm_exports.frame();
    isStopped = isResting;
    if (!isStopped) requestAnimationFrame(frame);
  }
  window.animation = frame;

  function wake() {
    clearInterval(padWatch);
    if (isStopped) requestAnimationFrame(frame);
    [wokenAt, isResting, isStopped] = [performance.now(), false, false];
  }
  const inputs = 'keydown keyup pointerdown pointermove pointerup pointercancel wheel drop paste';
  const changes = 'focus blur visibilitychange fullscreenchange hashchange gamepadconnected';
  for (const type of `${inputs} ${changes}`.split(' ')) addEventListener(type, wake, { capture: true, passive: true });

  return {
    wake,
    rest() {
      if (isResting || performance.now() < wokenAt + AWAKE_MS) return;
      isResting = true;
      const before = padState();
      if (before) padWatch = setInterval(() => padState() === before || wake(), PAD_POLL_MS);
    },
  };
})();

const screenImports = {
  rest: frameLoop.rest,
  pixel_ratio: () => devicePixelRatio,
  can_fill_screen: () => Boolean(document.fullscreenEnabled),
  fills_screen: () => Boolean(document.fullscreenElement),
};

// Keeps the canvas at one pixel of its own to each pixel of the device, and keeps the page's keys for the game.
function takeOverScreen() {
  window.dpi_scale = () => canvas.width / canvas.clientWidth;
  // miniquad's own sizing rounds down, which blurs the picture at a fractional pixel ratio.
  window.onresize = null;
  const observer = new ResizeObserver(([{ devicePixelContentBoxSize, contentRect }]) => {
    const nearly = [contentRect.width, contentRect.height].map((side) => side * devicePixelRatio);
    const exactly = devicePixelContentBoxSize && [devicePixelContentBoxSize[0].inlineSize, devicePixelContentBoxSize[0].blockSize];
    // Safari does not tell the exact size, and a browser that emulates a phone tells its own.
    const size = exactly?.every((side, axis) => Math.abs(side - nearly[axis]) <= 1) ? exactly : nearly;
    const [width, height] = size.map((side) => Math.max(1, Math.round(side) || 0));
    if (width === canvas.width && height === canvas.height) return;
    Object.assign(canvas, { width, height });
    wasm_exports.resize(width, height);
    // A resized canvas is blank, and would be shown so before the next frame.
    wasm_exports.frame();
    frameLoop.wake();
  });
  try {
    observer.observe(canvas, { box: 'device-pixel-content-box' });
  } catch {
    observer.observe(canvas);
  }

  addEventListener('keydown', (event) => {
    const isTheBrowsers = event.ctrlKey || event.metaKey || /^F(?!3$|11$)\d/.test(event.key);
    if (!isTheBrowsers) event.preventDefault();
  });
  // A frame leaves the keys to the page around it until it is chosen, and never makes that page scroll.
  const focus = () => canvas.focus({ preventScroll: true });
  if (self === top) focus();
  for (const type of ['focus', 'pointerdown', 'pointerup']) addEventListener(type, focus);
  // A drag goes on outside the window.
  canvas.addEventListener('pointerdown', ({ pointerId }) => canvas.setPointerCapture(pointerId));
  for (const type of ['contextmenu', 'mousedown']) addEventListener(type, (event) => event.preventDefault());
  canvas.addEventListener('webglcontextlost', (event) => event.preventDefault());
  // A phone may take the graphics away from a hidden page. Progress is saved, so it can simply start again.
  canvas.addEventListener('webglcontextrestored', () => location.reload());
}
