/* exported padImports, padState */

// Every gamepad as one, in the standard layout's numbering.
function usablePads() {
  try {
    const all = navigator.getGamepads().filter(Boolean);
    // Any other device numbers its parts as it likes, and a pedal rests at full tilt. So it counts only when alone.
    const standard = all.filter(({ mapping }) => mapping === 'standard');
    return standard.length > 0 ? standard : all;
  } catch {
    // A frame that is not allowed gamepads, or a page that is not served securely.
    return [];
  }
}

// Changes whenever a button goes down or up, or a stick moves far. It is empty with no gamepad.
const padState = () => usablePads().map(({ buttons, axes }) => [buttons.map(({ pressed }) => pressed), axes.map(Math.round)]).join();

const padImports = (() => {
  let connected = [];

  return {
    // Looks at the gamepads, and says how many there are.
    poll_pads: () => (connected = usablePads()).length,
    // One bit for each button that is down.
    pad_buttons: () => connected.flatMap((pad) => pad.buttons.slice(0, 16).map((button, n) => button.pressed << n))
      .reduce((all, bit) => all | bit, 0),
    // The furthest that any pad tilts an axis.
    pad_axis: (number) => connected.map((pad) => pad.axes[number] ?? 0)
      .reduce((furthest, tilt) => (Math.abs(tilt) > Math.abs(furthest) ? tilt : furthest), 0),
  };
})();
