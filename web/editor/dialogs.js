/* global bytesAt, offer, surface, textAt */
/* exported dialogImports */

// The browser's file picker, its drops and its downloads. game/src/platform/dialogs/web.rs is the other side.
const dialogImports = (() => {
  const [MOST_FILES, MOST_BYTES] = [5000, 100e6];
  // What went wrong, and then paths and bytes by turns.
  let picked = [];

  async function read(list) {
    try {
      const files = await list;
      if (files.reduce((sum, [, { size }]) => sum + size, 0) > MOST_BYTES) throw new Error(`they are over ${MOST_BYTES / 1e6} MB`);
      const pairs = await Promise.all(files.map(async ([path, file]) => [path, new Uint8Array(await file.arrayBuffer())]));
      picked = ['', ...pairs.flat()];
    } catch ({ message }) {
      picked = [message];
    }
    surface.goToEditor();
  }

  // Each file under some dropped files and folders, with its path. Hidden ones, such as .git, are left out.
  async function filesIn(entries, found = []) {
    for (const entry of entries.filter(({ name }) => !name.startsWith('.'))) {
      if (entry.isFile) {
        found.push([entry.fullPath.slice(1), await new Promise((...settle) => entry.file(...settle))]);
        if (found.length > MOST_FILES) throw new Error(`there are over ${MOST_FILES} of them`);
      } else {
        const reader = entry.createReader();
        for (let some; (some = await new Promise((...settle) => reader.readEntries(...settle))).length > 0;) await filesIn(some, found);
      }
    }
    return found;
  }

  const byName = (files) => [...files].map((file) => [file.name, file]);

  addEventListener('drop', (event) => {
    event.preventDefault();
    event.stopImmediatePropagation();
    const entries = [...event.dataTransfer.items].map((item) => item.webkitGetAsEntry()).filter(Boolean);
    if (event.dataTransfer.files.length === 0) return;
    read(entries.some((entry) => entry.isDirectory) ? filesIn(entries) : byName(event.dataTransfer.files));
  }, true);
  addEventListener('dragover', (event) => event.preventDefault());

  // It names no kinds of file, since an iPad would grey out those that it does not know.
  const picker = Object.assign(document.createElement('input'), { type: 'file', multiple: true });
  picker.oncancel = picker.onchange = () => read(byName(picker.files)).then(() => (picker.value = ''));

  return {
    pick_files: () => picker.click(),
    offer_picked: () => offer(picked.shift()),
    download(name, nameLength, ...bytes) {
      const href = URL.createObjectURL(new Blob([bytesAt(...bytes)], { type: 'application/octet-stream' }));
      Object.assign(document.createElement('a'), { href, download: textAt(name, nameLength) }).click();
      // Safari reads the address only after the click has returned.
      setTimeout(() => URL.revokeObjectURL(href), 60_000);
    },
  };
})();
