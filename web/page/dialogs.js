/* global bytesAt, offer, textAt */
/* exported dialogImports */

// The browser's file picker and downloads, for a runtime that edits. game/src/platform/dialogs is the other side.
const dialogImports = (() => {
  // Names and bytes by turns, or null while the picker is open.
  let picked = [];

  return {
    pick_files(...endings) {
      picked = null;
      const input = Object.assign(document.createElement('input'), { type: 'file', multiple: true, accept: textAt(...endings) });
      input.oncancel = input.onchange = async () => {
        const read = await Promise.allSettled([...input.files].map(async (file) => [file.name, new Uint8Array(await file.arrayBuffer())]));
        picked = read.flatMap(({ value }) => value ?? []);
      };
      input.click();
    },
    is_picking: () => picked === null,
    offer_picked: () => offer(picked.shift()),
    download(name, nameLength, ...bytes) {
      const href = URL.createObjectURL(new Blob([bytesAt(...bytes)]));
      Object.assign(document.createElement('a'), { href, download: textAt(name, nameLength) }).click();
      // Safari reads the address only after the click has returned.
      setTimeout(() => URL.revokeObjectURL(href), 60_000);
    },
  };
})();
