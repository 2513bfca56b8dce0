/* exported touch */

// The on-screen controls, which the game takes for one more gamepad.
const touch = (() => {
  const [UP, DOWN, LEFT, RIGHT] = [12, 13, 14, 15];
  const [CONFIRM, BACK] = [0, 1];
  const SHORT_NAMES = { transform: 'legs', minimap: 'map' };
  const DEAD_ZONE = 0.2;
  const controls = document.getElementById('touch');
  const stick = document.getElementById('stick');
  const keys = new Map([...controls.querySelectorAll('b')].map((key) => [key, Number(key.dataset.button)]));
  [...stick.children].forEach((arrow, n) => keys.set(arrow, UP + n));
  // The buttons under each finger. `tapped` keeps a touch that is shorter than a frame.
  const fingers = new Map();
  let stuck = 0, tapped = 0;

  const held = () => [...fingers.values()].reduce((all, buttons) => all | buttons, stuck);

  function directions({ clientX, clientY }) {
    const box = stick.getBoundingClientRect();
    const [x, y] = [(2 * (clientX - box.x)) / box.width - 1, (2 * (clientY - box.y)) / box.height - 1];
    // The straight directions are wider than the diagonals, so a run does not grab every ladder.
    const pushes = (along, across) => along > Math.max(DEAD_ZONE, 0.6 * Math.abs(across));
    return (pushes(-y, x) << UP) | (pushes(y, x) << DOWN) | (pushes(-x, y) << LEFT) | (pushes(x, y) << RIGHT);
  }

  function follow(event) {
    const key = document.elementFromPoint(event.clientX, event.clientY)?.closest('b');
    const button = key ? 1 << keys.get(key) : 0;
    if (stick.contains(event.target)) {
      fingers.set(event.pointerId, directions(event));
    } else if (key?.dataset.action === 'run') {
      // One thumb cannot hold run and also tap jump, so run is a switch.
      if (event.type === 'pointerdown') stuck ^= button;
      fingers.set(event.pointerId, 0);
    } else {
      fingers.set(event.pointerId, button || (fingers.get(event.pointerId) ?? 0));
    }
    tapped |= held();
    light();
  }

  function lift(event) {
    fingers.delete(event.pointerId);
    light();
  }

  function light() {
    for (const [key, button] of keys) key.classList.toggle('down', Boolean((held() >> button) & 1));
  }

  const show = (shown) => document.body.classList.toggle('touched', shown);
  show(matchMedia('(pointer: coarse)').matches);
  addEventListener('pointerdown', (event) => event.pointerType === 'touch' && show(true));
  addEventListener('keydown', () => {
    stuck = 0;
    show(false);
  });
  controls.addEventListener('pointerdown', follow);
  controls.addEventListener('pointermove', (event) => fingers.has(event.pointerId) && follow(event));
  addEventListener('pointerup', lift);
  addEventListener('pointercancel', lift);

  return {
    // Names the action of each button, by number. One with none is hidden, unless the menus need it.
    caption(actions) {
      for (const [key, button] of keys) {
        const action = actions[button];
        if (action === undefined) continue;
        if (action !== 'run') stuck &= ~(1 << button);
        key.dataset.action = action;
        key.hidden = !action && button !== CONFIRM && button !== BACK;
        key.querySelector('small').textContent = SHORT_NAMES[action] ?? action;
      }
      light();
    },
    // One bit for each button that is down, or has been since the last call.
    buttons() {
      const buttons = held() | tapped;
      tapped = 0;
      return buttons;
    },
  };
})();
