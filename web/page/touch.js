/* global textAt */
/* exported touchImports */

// The on-screen controls, beside or under the picture. game/src/platform/input/touch.rs is the other side.
const touchImports = (() => {
  const GROUPS = {
    stick: ['up', 'down', 'left', 'right'],
    face: ['jump', 'run', 'crouch', 'dash', 'use', 'transform'],
    helps: ['rewind', 'hint', 'raise', 'lower'],
    system: ['minimap', 'pause'],
  };
  const DEAD_ZONE = 0.2;
  // The second tap of a double one on Resume must not press what comes up under the finger.
  const SETTLE_MS = 350;

  const controls = document.body.appendChild(Object.assign(document.createElement('div'), { id: 'touch' }));
  const keys = new Map(Object.entries(GROUPS).flatMap(([id, actions]) => {
    const group = controls.appendChild(Object.assign(document.createElement('div'), { id }));
    return actions.map((action) => [action, group.appendChild(Object.assign(document.createElement('b'), { className: action }))]);
  }));
  const stick = document.getElementById('stick');

  // The runtime's actions in its own order, and none while the controls are hidden.
  let actions = [], shownAt = 0;
  let touches = Number(matchMedia('(pointer: coarse)').matches);
  // The actions under each finger. `tapped` keeps a touch that is shorter than a frame.
  const fingers = new Map(), tapped = new Set();
  // One thumb cannot hold Run and also tap Jump, so Run is a switch.
  let isRunning = false;

  const held = () => [...fingers.values(), isRunning ? 'run' : []].flat();

  function directions({ clientX, clientY }) {
    const box = stick.getBoundingClientRect();
    const [x, y] = [(2 * (clientX - box.x)) / box.width - 1, (2 * (clientY - box.y)) / box.height - 1];
    // The straight directions are wider than the diagonals, so a run does not grab every ladder.
    const pushes = ([along, across]) => along > Math.max(DEAD_ZONE, 0.6 * Math.abs(across));
    return GROUPS.stick.filter((_, n) => pushes([[-y, x], [y, x], [-x, y], [x, y]][n]));
  }

  function follow(event) {
    const { pointerId, target } = event, isNew = !fingers.has(pointerId);
    const under = document.elementFromPoint(event.clientX, event.clientY);
    // A thumb may roll from one face button to the next, but onto no other.
    const action = [...keys.keys()].find((name) => keys.get(name) === under && (isNew || GROUPS.face.includes(name)));
    if (stick.contains(target)) {
      fingers.set(pointerId, directions(event));
    } else if (action && action !== 'run') {
      fingers.set(pointerId, [action]);
    } else if (isNew) {
      isRunning = isRunning !== (action === 'run');
      fingers.set(pointerId, []);
    }
    fingers.get(pointerId).forEach((name) => tapped.add(name));
    light();
  }

  function light() {
    for (const [action, key] of keys) key.classList.toggle('lit', held().includes(action));
  }

  function liftAll() {
    fingers.clear();
    tapped.clear();
    light();
  }

  addEventListener('pointerdown', ({ pointerType }) => (touches += pointerType === 'touch'), true);
  controls.addEventListener('pointerdown', (event) => {
    if (event.timeStamp > shownAt + SETTLE_MS || event.target.closest('#stick, #face')) follow(event);
  });
  controls.addEventListener('pointermove', (event) => fingers.has(event.pointerId) && follow(event));
  // Or the browser would send a click to the menu that a tap on Pause has opened.
  controls.addEventListener('touchstart', (event) => event.preventDefault());
  for (const type of ['pointerup', 'pointercancel']) addEventListener(type, ({ pointerId }) => fingers.delete(pointerId) && light());
  // A finger that is down through a switch of apps may never be heard to lift.
  for (const type of ['blur', 'visibilitychange']) addEventListener(type, liftAll);

  return {
    show_touch_buttons(...text) {
      const captions = new Map([...textAt(...text).matchAll(/(\w+) (.*)/g)].map(([, action, caption]) => [action, caption]));
      [actions, shownAt] = [[...captions.keys()], performance.now()];
      for (const [action, key] of keys) Object.assign(key, { hidden: !captions.get(action), textContent: captions.get(action) });
      document.body.classList.toggle('touched', actions.length > 0);
      liftAll();
    },
    // One bit for each action that is down, or has been since the last call.
    touch_buttons() {
      const down = [...held(), ...tapped];
      tapped.clear();
      return actions.reduce((all, action, n) => all | (down.includes(action) << n), 0);
    },
    count_touches: () => touches,
  };
})();
