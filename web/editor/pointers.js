/* global surface */
/* exported listenToPointers */

// The editor's mouse, pen and fingers. One finger is the mouse. Two pan and zoom, and a tap of two undoes.
function listenToPointers(element) {
  // A finger counts as down only after so long or so far, in case a second is on its way.
  const [SECOND_FINGER_MS, SLIP, TAP_MS] = [90, 8, 300];
  const fingers = new Map();
  // The lone finger's press until it is sent, and two fingers' gesture until the last is lifted.
  let waiting, gesture, isPenDown = false;

  function place({ clientX, clientY }) {
    const box = canvas.getBoundingClientRect(), density = canvas.width / box.width;
    return [(clientX - box.x) * density, (clientY - box.y) * density];
  }

  const distance = ([x, y], [otherX, otherY]) => Math.hypot(x - otherX, y - otherY);
  const hasSlipped = (from, to) => distance(from, to) > SLIP * devicePixelRatio;

  function span() {
    const [one, other] = fingers.values();
    return { middle: one.map((length, axis) => (length + other[axis]) / 2), width: Math.max(1, distance(one, other)) };
  }

  function sendPress() {
    if (!waiting) return;
    clearTimeout(waiting.timer);
    surface.send({ moved: waiting.at }, { button: [waiting.at, 0, true] });
    waiting = null;
  }

  const finger = {
    pointerdown(id, at, time) {
      fingers.set(id, at);
      if (fingers.size === 1) {
        waiting = { at, timer: setTimeout(sendPress, SECOND_FINGER_MS) };
        return;
      }
      if (waiting) clearTimeout(waiting.timer);
      else if (!gesture) surface.send('abandon');
      gesture = { ...span(), first: span(), tapUntil: waiting ? time + TAP_MS : 0 };
      waiting = null;
    },
    pointermove(id, at) {
      fingers.set(id, at);
      if (!gesture) {
        if (waiting && hasSlipped(waiting.at, at)) sendPress();
        if (!waiting) surface.send({ moved: at });
      } else if (fingers.size > 1) {
        const { middle, width } = span(), { first } = gesture;
        surface.send({ pinch: [middle, middle.map((length, axis) => length - gesture.middle[axis]), width / gesture.width] });
        if (hasSlipped([first.width, 0], [width, 0]) || hasSlipped(first.middle, middle)) gesture.tapUntil = 0;
        Object.assign(gesture, { middle, width });
      }
    },
    pointerup(id, at, time) {
      fingers.delete(id);
      if (!gesture) {
        sendPress();
        surface.send({ button: [at, 0, false] }, 'gone');
      } else if (fingers.size > 1) {
        Object.assign(gesture, span());
      } else if (fingers.size === 0) {
        surface.send(time < gesture.tapUntil ? 'undo' : 'gone');
        gesture = null;
      }
    },
    pointercancel(id) {
      fingers.delete(id);
      clearTimeout(waiting?.timer);
      if (!waiting && !gesture) surface.send('abandon');
      waiting = null;
      gesture = fingers.size > 0 ? { ...gesture, tapUntil: 0 } : null;
    },
  };

  function mouse(event) {
    const at = place(event);
    // A browser gives one move for each frame, and keeps those in between aside.
    const moves = event.type === 'pointermove' && event.buttons ? event.getCoalescedEvents?.() ?? [] : [];
    surface.send(...moves.map((move) => ({ moved: place(move) })), { moved: at });
    if (event.type === 'pointercancel') surface.send('abandon');
    else if (event.button >= 0 && event.button <= 2) {
      // A second button that goes down or up comes as a move.
      surface.send({ button: [at, event.button, Boolean(event.buttons & [1, 4, 2][event.button])] });
    }
  }

  for (const type of Object.keys(finger)) {
    element.addEventListener(type, (event) => {
      event.stopPropagation();
      surface.hold(event);
      if (type === 'pointerdown') element.setPointerCapture(event.pointerId);
      if (event.pointerType === 'pen') isPenDown = event.buttons > 0;
      // While a pen draws, a finger is the hand that rests on the glass.
      if (event.pointerType !== 'touch') mouse(event);
      else if (type === 'pointerdown' ? !isPenDown : fingers.has(event.pointerId)) finger[type](event.pointerId, place(event), event.timeStamp);
      if (type === 'pointerup') surface.clicked();
    });
  }
  element.addEventListener('pointerleave', (event) => event.pointerType === 'touch' || surface.send('gone'));
  // These would take the keyboard from the text area, or open the browser's menu.
  for (const type of ['mousedown', 'contextmenu']) element.addEventListener(type, (event) => event.preventDefault());
  element.addEventListener('wheel', (event) => {
    event.preventDefault();
    // A pinch on a touchpad comes as small turns with Ctrl.
    const isPinch = event.ctrlKey && Math.abs(event.deltaY) < 50;
    const notch = [isPinch ? 25 : 100, 3, 1][event.deltaMode];
    surface.hold(isPinch ? {} : event);
    surface.send({ wheel: [-event.deltaX / notch, -event.deltaY / notch] });
  }, { passive: false });
}
