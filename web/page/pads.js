/* exported pads */

// Every gamepad as one, in the standard layout's numbering.
const pads = (() => {
  let connected = [];

  return {
    // Looks at the gamepads, and says how many there are.
    poll() {
      try {
        connected = navigator.getGamepads().filter(Boolean);
      } catch {
        // A frame that is not allowed gamepads, or a page that is not served securely.
        connected = [];
      }
      return connected.length;
    },
    // One bit for each button that is down.
    buttons: () => connected.flatMap((pad) => pad.buttons.slice(0, 16).map((button, n) => button.pressed << n))
      .reduce((all, bit) => all | bit, 0),
    // The furthest that any pad tilts an axis.
    axis: (number) => connected.map((pad) => pad.axes[number] ?? 0)
      .reduce((furthest, tilt) => (Math.abs(tilt) > Math.abs(furthest) ? tilt : furthest), 0),
  };
})();
