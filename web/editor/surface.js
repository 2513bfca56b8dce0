/* global frameLoop, listenToKeys, listenToPointers, offer, textAt */
/* exported surface */

// What lies over the canvas while the editor shows. game/src/platform/editing/web.rs is the other side.
const surface = (() => {
  const make = (tag, parent, properties) => parent.appendChild(Object.assign(document.createElement(tag), properties));
  const element = make('div', document.body, { id: 'surface', hidden: true });
  const area = make('textarea', element, { readOnly: true, spellcheck: false, autocapitalize: 'off', autocomplete: 'off', ariaLabel: 'The editor' });
  const corner = make('button', canvas.parentElement, { id: 'corner', hidden: true, tabIndex: -1 });
  const CORNER_LABELS = { shared: 'Remix', playtest: 'Edit' };
  // Frames go on for this long after anything has happened, which is time for the editor to notice it.
  const AWAKE_MS = 250;
  const isForFingers = matchMedia('(pointer: coarse)');
  const resetArea = listenToKeys(area);
  const events = [];
  let isAtRisk = false, shown = {}, held, awakeUntil = 0, restUntil = 0, isInFrame = false, runFrame;

  const isEditing = () => shown.view === 'editor';
  const density = () => canvas.width / canvas.clientWidth || 1;
  const focus = () => (isEditing() ? area : canvas).focus({ preventScroll: true });

  function wake() {
    awakeUntil = performance.now() + AWAKE_MS;
    frameLoop.wake();
  }

  function send(...some) {
    events.push(...some);
    wake();
  }

  function frame() {
    if (isInFrame) return;
    isInFrame = true;
    runFrame();
    isInFrame = false;
  }

  // The clipboard, the picker and the soft keyboard open only inside the user's own event, so its frames run there.
  function runNow() {
    for (let left = 8; left > 0 && isEditing(); left--) {
      frame();
      if (!shown.hasInput) break;
    }
  }

  function present(next) {
    const last = shown;
    shown = next;
    restUntil = performance.now() + next.restMs;
    if (next.view !== last.view) {
      element.hidden = !isEditing();
      document.body.classList.toggle('editing', isEditing());
      Object.assign(corner, { hidden: !(next.view in CORNER_LABELS), textContent: CORNER_LABELS[next.view] });
      // A page in a frame takes the keyboard only once it has been given it.
      if (document.hasFocus() || window === top) focus();
    }
    if (area.readOnly === Boolean(next.caret)) {
      area.readOnly = !next.caret;
      resetArea();
      // A soft keyboard comes and goes only with the focus.
      if (document.activeElement === area) area.blur();
      focus();
    }
    if (next.caret) {
      // An input method shows its candidates here.
      const [left, top, height] = next.caret.map((length) => `${length / density()}px`);
      Object.assign(area.style, { left, top, height });
    }
    element.style.cursor = canvas.style.cursor;
  }

  function copy(text) {
    // The newer way is refused in frames, and on sites that are not served securely.
    const give = (event) => {
      event.clipboardData.setData('text/plain', text);
      event.preventDefault();
      event.stopImmediatePropagation();
    };
    addEventListener('copy', give, true);
    const isDone = document.execCommand('copy');
    removeEventListener('copy', give, true);
    if (!isDone) navigator.clipboard?.writeText(text).catch(() => {});
  }

  // A tab that is hidden may get no more frames, so the work is kept at once.
  function leave() {
    if (!isEditing()) return;
    held = null;
    send('left');
    runNow();
  }

  listenToPointers(element);
  corner.onclick = () => send('corner');
  canvas.addEventListener('focus', () => isEditing() && focus());
  addEventListener('keydown', (event) => shown.view === 'playtest' && event.key === 'F5' && event.preventDefault(), true);
  for (const type of ['storage', 'focus', 'pageshow']) addEventListener(type, wake);
  for (const type of ['blur', 'pagehide']) addEventListener(type, leave);
  document.addEventListener('visibilitychange', () => (document.hidden ? leave() : wake()));
  addEventListener('beforeunload', (event) => {
    leave();
    if (isAtRisk) event.preventDefault();
  });

  return {
    send,
    wake,
    runNow,
    // Tells of the modifier keys of an event, if they have changed.
    hold({ ctrlKey: ctrl = false, shiftKey: shift = false, altKey: alt = false, metaKey: meta = false }) {
      const now = { ctrl, shift, alt, meta };
      if (held !== (held = JSON.stringify(now))) send({ held: now });
    },
    clicked() {
      resetArea();
      runNow();
      // A dialog's field takes the keyboard in its second frame.
      for (let left = 2; left > 0 && isEditing() && isForFingers.matches; left--) frame();
      focus();
    },
    goToEditor: () => (isEditing() ? wake() : send('corner')),
    // The runtime's frame, left out while the editor has nothing new to show.
    pace(run) {
      runFrame = run;
      // However slow the frames are, one comes after the time for waking is up.
      let size, lastFrame = 0;
      return () => {
        if (size !== (size = `${canvas.width} ${canvas.height}`)) wake();
        const now = performance.now();
        if (isEditing() && lastFrame >= awakeUntil && now < restUntil) return;
        lastFrame = now;
        frame();
      };
    },
    imports: {
      surface_offer_events: () => offer(events.length > 0 ? JSON.stringify(events.splice(0)) : null),
      surface_present(...json) {
        present(JSON.parse(textAt(...json)));
        isAtRisk = shown.isAtRisk ?? isAtRisk;
      },
      surface_density: density,
      surface_zoom: () => (isForFingers.matches && Math.min(screen.width, screen.height) >= 720 ? 1.25 : 1),
      surface_copy: (...text) => copy(textAt(...text)),
      surface_ask_to_paste: () => navigator.clipboard?.readText().then((paste) => send({ paste }), () => {}),
    },
  };
})();
