/* exported bytesAt, offer, take, textAt */

// How bytes and text cross between the page and the runtime.

const bytesAt = (address, length) => new Uint8Array(wasm_memory.buffer, address, length);
const textAt = (address, length) => new TextDecoder().decode(bytesAt(address, length));

// Bytes go to the runtime in two steps: it is told their length, and then has them copied to a place of its own.
let offered;
function offer(bytes) {
  offered = typeof bytes === 'string' ? new TextEncoder().encode(bytes) : bytes;
  return offered?.length ?? -1;
}

function take(address) {
  bytesAt(address, offered.length).set(offered);
  offered = null;
}
