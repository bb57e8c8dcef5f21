// node compare.mjs PORTABLE.wasm SIMD128.wasm
//
// Checks that the two builds of src/lib.rs give the same results, and that the second gets them from its vector kernel.

import assert from "node:assert/strict";
import { isUtf8 } from "node:buffer";
import { readFileSync } from "node:fs";

let seed = 0x2545f491;
function below(limit) {
  seed ^= seed << 13;
  seed ^= seed >>> 17;
  seed ^= seed << 5;
  return (seed >>> 0) % limit;
}
const pick = (choices) => choices[below(choices.length)];
const characters = ["é", "ß", "я", "\u0800", "€", "語", "\ud7ff", "\ue000", "😀", "\u{10ffff}"];

// Each input draws on a few of these, so that long clean runs and dense escapes both occur.
const fragments = [
  () => pick([..."abcXYZ019-._~"]),
  () => pick([..."abcXYZ019-._~"]).repeat(below(40)),
  () => pick([..." +&=/?#"]),
  () => String.fromCharCode(below(128)),
  () => pick(characters),
  () => encodeURIComponent(pick(characters)),
  () => "%" + below(128).toString(16).padStart(2, "0"),
  () => (below(8) ? "x" : "%" + below(256).toString(16)),
  () => (below(8) ? "x" : [below(256)]),
];

function randomInput() {
  const kinds = Array.from({ length: 1 + below(4) }, () => pick(fragments));
  return Buffer.concat(Array.from({ length: below(pick([6, 24, 96])) }, () => Buffer.from(pick(kinds)())));
}

// Every byte in every lane of the first two vectors, then mixtures.
const inputs = [];
for (let byte = 0; byte < 256; byte++) {
  for (let place = 0; place < 33; place++) {
    const input = Buffer.alloc(place + 1 + below(18), "a");
    input[place] = byte;
    inputs.push(input);
  }
}
inputs.push(...Array.from({ length: 10_000 }, randomInput));

function instantiate(binary) {
  const { memory, input, run, report } = new WebAssembly.Instance(new WebAssembly.Module(binary)).exports;
  return (bytes) => {
    const address = input(bytes.length);
    new Uint8Array(memory.buffer).set(bytes, address);
    const length = run();
    const start = report();
    return Buffer.from(memory.buffer, start, length).toString("latin1");
  };
}

// Turns each `i8x16.swizzle`, the kernel's table lookup, into `v128.and`. Two opcode bytes could also be part of a
// number, so the same is done to the portable build, where it must make no difference.
function withoutSwizzles(binary) {
  const broken = Buffer.from(binary);
  for (let at = 0; (at = broken.indexOf(Buffer.from([0xfd, 0x0e]), at)) >= 0; ) broken[at + 1] = 0x4e;
  return broken;
}

const binaries = process.argv.slice(2).map((path) => readFileSync(path));
const [portable, simd128] = binaries.map(instantiate);
for (const input of inputs) {
  const report = simd128(input);
  assert.equal(report, portable(input), `the kernels differ on the bytes ${input.toString("hex")}`);
  if (isUtf8(input)) assert.equal(report.split("\n", 1)[0], `"${encodeURIComponent(input.toString())}"`);
}
console.log(`simd128 agrees with the portable kernel on ${inputs.length} inputs`);

const sample = Buffer.from("one line of text, longer than a vector");
const [brokenPortable, brokenSimd128] = binaries.map(withoutSwizzles).map(instantiate);
assert.equal(brokenPortable(sample), portable(sample));
assert.notEqual(brokenSimd128(sample), portable(sample), "the simd128 build does not use its vector kernel");
console.log("and disagrees once its swizzles are broken, so it does use them");
