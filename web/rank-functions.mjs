// Names the functions of a wasm file so that sorting them by name puts those that are alike side by side.
// gzip looks only 32 KB back, so it then finds more to share. The file must have no names yet.
// node web/rank-functions.mjs FILE

import { appendFileSync, readFileSync } from 'node:fs';

const [CODE_SECTION, NAME_SECTION, FUNCTION_NAMES] = [10, 0, 1];
// Functions are alike by the runs of this many bytes that they share. A run that more than so many have says nothing.
const [RUN, COMMON] = [5, 200];
// How much a function that was placed counts, with each later one, towards which is next.
const FADING = 0.5;

const file = readFileSync(process.argv[2]);
let at = 8;

function readNumber() {
  const byte = file[at++];
  return byte < 128 ? byte : byte - 128 + 128 * readNumber();
}

function readSized() {
  const length = readNumber();
  return file.subarray(at, (at += length));
}

const number = (value) => (value < 128 ? [value] : [128 + (value % 128), ...number(value >> 7)]);
const sized = (bytes) => [...number(bytes.length), ...bytes];
const text = (words) => sized(Buffer.from(words));

while (file[at++] !== CODE_SECTION) readSized();
readNumber();
const runs = Array.from({ length: readNumber() }, readSized)
  .map((body) => new Set(Array.from({ length: body.length - RUN }, (_, start) => body.readUIntLE(start, RUN))));
const owners = new Map();
runs.forEach((own, index) => own.forEach((run) => owners.get(run)?.push(index) ?? owners.set(run, [index])));

const ranks = [], left = new Set(runs.keys()), shared = new Float64Array(runs.length);
const likeness = (index) => shared[index] / (runs[index].size + 8);
for (let rank = 0; left.size > 0; rank++) {
  const next = [...left].reduce((best, index) => (likeness(index) > likeness(best) ? index : best));
  left.delete(next);
  ranks[next] = rank;
  shared.forEach((count, index) => (shared[index] = count * FADING));
  for (const run of runs[next]) {
    if (owners.get(run).length <= COMMON) owners.get(run).forEach((index) => shared[index]++);
  }
}

const imports = WebAssembly.Module.imports(new WebAssembly.Module(file)).filter(({ kind }) => kind === 'function').length;
const names = ranks.flatMap((rank, index) => [...number(imports + index), ...text(`f${String(rank).padStart(6, '0')}`)]);
const section = [...text('name'), FUNCTION_NAMES, ...sized([...number(ranks.length), ...names])];
appendFileSync(process.argv[2], Buffer.from([NAME_SECTION, ...sized(section)]));
