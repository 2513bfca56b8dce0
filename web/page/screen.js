/* exported takeOverScreen */

// Keeps the canvas at one pixel of its own to each pixel of the device, and keeps the page's keys for the game.
function takeOverScreen() {
  const DOUBLE_SIZE = 800;
  window.dpi_scale = () => canvas.width / canvas.clientWidth;
  // miniquad's own sizing rounds down, which blurs the picture at a fractional pixel ratio.
  window.onresize = null;
  const observer = new ResizeObserver(([{ devicePixelContentBoxSize, contentRect }]) => {
    const nearly = [contentRect.width, contentRect.height].map((side) => side * devicePixelRatio);
    const exactly = devicePixelContentBoxSize && [devicePixelContentBoxSize[0].inlineSize, devicePixelContentBoxSize[0].blockSize];
    // Safari does not tell the exact size, and a browser that emulates a phone tells its own.
    const size = exactly?.every((side, axis) => Math.abs(side - nearly[axis]) <= 1) ? exactly : nearly;
    // An upright phone that is just short of double-size text gets it anyway, smoothly shrunk to fit.
    const stretch = size[0] < DOUBLE_SIZE && contentRect.width < 450 && devicePixelRatio >= 1.5 ? DOUBLE_SIZE / size[0] : 1;
    canvas.style.imageRendering = stretch > 1 ? 'auto' : '';
    const [width, height] = size.map((side) => Math.max(1, Math.round(side * stretch) || 0));
    if (width === canvas.width && height === canvas.height) return;
    Object.assign(canvas, { width, height });
    wasm_exports.resize(width, height);
  });
  try {
    observer.observe(canvas, { box: 'device-pixel-content-box' });
  } catch {
    observer.observe(canvas);
  }

  if (self === top) canvas.focus();
  addEventListener('keydown', (event) => {
    const isTheBrowsers = event.ctrlKey || event.metaKey || /^F(5|12)$/.test(event.key);
    if (!isTheBrowsers) event.preventDefault();
  });
  for (const type of ['focus', 'pointerdown', 'pointerup']) addEventListener(type, () => canvas.focus());
  for (const type of ['contextmenu', 'mousedown']) addEventListener(type, (event) => event.preventDefault());
  canvas.addEventListener('webglcontextlost', (event) => event.preventDefault());
  // A phone may take the graphics away from a hidden page. Progress is saved, so it can simply start again.
  canvas.addEventListener('webglcontextrestored', () => location.reload());
}
