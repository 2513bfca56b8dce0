// Prints the gzipped size of the player's runtime beside its limit, which is about the size of Phaser.
// RUNGS_RUNTIME=target/web node web/tests/size.bench.mjs

import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';

const LIMIT = 408_000;

const parts = ['page.html', 'rungs.wasm'].map((name) => readFileSync(join(process.env.RUNGS_RUNTIME ?? 'target/web', name)));
const { length } = execFileSync('gzip', ['-9'], { input: Buffer.concat(parts) });
console.log(`runtime gzipped=${length} limit=${LIMIT} ${length <= LIMIT ? 'spare' : 'over'}=${Math.abs(LIMIT - length)}`);
