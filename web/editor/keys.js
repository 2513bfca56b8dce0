/* global surface */
/* exported listenToKeys */

// The editor's keys and text. They arrive in an unseen text area, where input methods and soft keyboards work.
function listenToKeys(area) {
  // A soft keyboard sends no Backspace where there is nothing to delete.
  const PADDING = '  ';
  let known;

  function reset() {
    area.value = known = PADDING;
  }

  // Shortcuts go by the letter, or by the position where a layout has no Latin letter or plain digit.
  function nameOf({ key, code }) {
    if (/^[a-z+=/-]$/i.test(key)) return key;
    return /^(Key|Digit)./.test(code) ? code.at(-1) : key;
  }

  function press(name) {
    surface.send({ key: [name, true] }, { key: [name, false] });
  }

  area.addEventListener('keydown', (event) => {
    event.stopPropagation();
    if (event.isComposing || event.keyCode === 229 || !event.key) return;
    const name = nameOf(event);
    // Windows reports AltGr as Ctrl with Alt.
    const isShortcut = event.metaKey || (event.ctrlKey && !event.altKey);
    if (/^F1[12]$/.test(name) || (isShortcut && (name === '0' || (event.shiftKey && /^[ijr]$/i.test(name))))) return;
    const types = !isShortcut && ([...event.key].length === 1 || /^(Dead|Shift|Alt|AltGraph|CapsLock|Control|Meta)$/.test(event.key));
    // The browser's own paste is what gives the clipboard's text.
    if (!(isShortcut && /^v$/i.test(name)) && (area.readOnly || !types)) event.preventDefault();
    if (!types) reset();
    surface.hold(event);
    surface.send({ key: [name, true] });
    surface.runNow();
  });
  area.addEventListener('keyup', (event) => {
    event.stopPropagation();
    surface.hold(event);
    if (event.key) surface.send({ key: [nameOf(event), false] });
  });
  area.addEventListener('paste', (event) => {
    event.stopPropagation();
    event.preventDefault();
    surface.send({ paste: event.clipboardData.getData('text') });
  });
  // Whatever changed the area, be it a key, a candidate or a correction, the field takes the same change at its cursor.
  area.addEventListener('input', (event) => {
    const [before, after] = [[...known], [...area.value]];
    let same = 0;
    while (same < before.length && before[same] === after[same]) same++;
    surface.hold({});
    before.slice(same).forEach(() => press('Backspace'));
    after.slice(same).join('').split('\n').forEach((text, line) => {
      if (line > 0) press('Enter');
      if (text) surface.send({ text: text.toWellFormed?.() ?? text });
    });
    known = area.value;
    if (!event.isComposing && !known.startsWith(PADDING)) reset();
    surface.runNow();
  });

  reset();
  return reset;
}
