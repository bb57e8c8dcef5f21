// Tests the bundled page in Chromium, and leaves screenshots beside it.

import assert from "node:assert/strict";
import { once } from "node:events";
import { writeFile } from "node:fs/promises";
import { after, before, test } from "node:test";
import { openTab } from "./chromium.mjs";

const PAGE = new URL("../target/urlcodec.html", import.meta.url);
const requests = [];
const exceptions = [];
let tab;

const textOf = (selector) => tab.run((selector) => {
  const element = document.querySelector(selector);
  return element?.checkVisibility() ? element.textContent : null;
}, selector);

const rowsOf = (id) => tab.run(
  (id) => [...document.getElementById(id).tBodies[0].rows].map((row) => [...row.cells].map((cell) => cell.textContent)),
  id,
);

async function waitFor(selector) {
  for (let tries = 0; !(await textOf(selector)); tries++) {
    assert.ok(tries < 600, `${selector} stayed empty`);
    await new Promise((resolve) => setTimeout(resolve, 50));
  }
}

async function load() {
  const loaded = once(tab.events, "Page.loadEventFired");
  await tab.send("Page.navigate", { url: PAGE.href });
  await loaded;
  await waitFor("#result");
}

const choose = (name, value) => tab.run((name, value) => {
  const control = document.querySelector(`[name="${name}"][value="${value}"], select[name="${name}"]`);
  if (control.type === "radio") return control.click();
  control.value = value;
  control.dispatchEvent(new Event("input", { bubbles: true }));
}, name, value);

async function type(text) {
  await tab.run(() => document.getElementById("text").select());
  await tab.send("Input.insertText", { text });
  return textOf("#result");
}

async function press(key, modifiers = 0) {
  const windowsVirtualKeyCode = { Tab: 9, Enter: 13, ArrowRight: 39 }[key];
  const event = { key, code: key, windowsVirtualKeyCode, modifiers };
  await tab.send("Input.dispatchKeyEvent", { type: "keyDown", text: key === "Enter" ? "\r" : undefined, ...event });
  await tab.send("Input.dispatchKeyEvent", { type: "keyUp", ...event });
}

async function screenshot(name, width) {
  await tab.send("Emulation.setDeviceMetricsOverride", { width, height: 1100, deviceScaleFactor: 1, mobile: false });
  const { data } = await tab.send("Page.captureScreenshot");
  await writeFile(new URL(`${name}.png`, PAGE), data, "base64");
}

before(async () => {
  tab = await openTab();
  tab.events.on("Network.requestWillBeSent", ({ request }) => requests.push(request.url));
  tab.events.on("Runtime.exceptionThrown", ({ exceptionDetails }) => exceptions.push(exceptionDetails));
  for (const domain of ["Page", "Network", "Runtime"]) await tab.send(`${domain}.enable`);
  await tab.send("Emulation.setFocusEmulationEnabled", { enabled: true });
});

after(() => tab.close());

test("agrees with the browser's own functions", async () => {
  await load();
  const disagreements = await tab.run(() => {
    const { text, direction, mode } = document.getElementById("controls").elements;
    const ours = (directionValue, modeValue, input) => {
      [direction.value, mode.value, text.value] = [directionValue, modeValue, input];
      text.dispatchEvent(new Event("input", { bubbles: true }));
      return document.getElementById("error").hidden ? document.getElementById("result").textContent : null;
    };
    const theirs = (convert, input) => {
      try { return convert(input); } catch { return null; }
    };
    // A text area turns CR into LF, so that is left out.
    const codePoints = Array.from({ length: 3000 }, (_, index) => (index < 300 ? index : index * 371))
      .filter((code) => code !== 13 && (code < 0xd800 || code > 0xdfff));
    const all = String.fromCodePoint(...codePoints);
    const inputs = [all, encodeURIComponent(all), "\ufeffa+b", "100%", "%zz", "%E9", "%C0%AF", "%ED%A0%80", "%2f%252F"];
    const functions = [
      ["encode", "component", encodeURIComponent], ["encode", "uri", encodeURI],
      ["decode", "component", decodeURIComponent], ["decode", "uri", decodeURI],
    ];
    return functions.flatMap(([direction, mode, convert]) => [...inputs, ...(direction === "encode" ? ["a\ud83d"] : [])]
      .filter((input) => ours(direction, mode, input) !== theirs(convert, input))
      .map((input) => `${convert.name}: ${input.slice(0, 20)}`));
  });
  assert.deepEqual(disagreements, []);
});

test("offers the modes, and shows how a space is written", async () => {
  await load();
  assert.equal(await type("a b/*~"), "a%20b%2F*~");
  assert.match(await textOf("#active"), /^Component.*written %20/);
  await choose("mode", "strict");
  assert.equal(await textOf("#result"), "a%20b%2F%2A~");
  await choose("space", "plus");
  assert.equal(await textOf("#result"), "a+b%2F*%7E");
  assert.match(await textOf("#active"), /^Form.*written \+/);
  await choose("space", "percent20");
  assert.equal(await textOf("#result"), "a%20b%2F*%7E");
});

test("explains each character, and the reserved ones", async () => {
  await type("&€");
  assert.deepEqual(await rowsOf("characters"), [
    ["&", "U+0026", "sub-delim", "26", "%26"],
    ["€", "U+20AC", "non-ASCII", "E2 82 AC", "%E2%82%AC"],
  ]);
  const reserved = await rowsOf("reserved");
  assert.equal(reserved.map(([character]) => character).join(""), "!#$&'()*+,/:;=?@[]");
  assert.deepEqual(reserved[7], ["*", "sub-delim", "%2A", "*"]);
});

test("marks an error, and decodes in another charset", async () => {
  await load();
  assert.equal(await textOf("#charset"), null);
  await choose("direction", "decode");
  assert.equal(await type("😀 caf%E9 %80"), "");
  assert.match(await textOf("#error"), /UTF-8/);
  assert.equal(await textOf("#place mark"), "%E9");
  await screenshot("error", 900);
  await choose("charset", "windows-1252");
  assert.deepEqual([await textOf("#result"), await textOf("#error")], ["😀 café €", null]);
  await choose("charset", "escape");
  assert.equal(await type("%u20AC"), "€");
});

test("warns of double encoding without undoing it", async () => {
  await load();
  assert.equal(await textOf("#warning"), null);
  assert.equal(await type("a%20b"), "a%2520b");
  assert.match(await textOf("#warning"), /twice/);
  await choose("direction", "decode");
  assert.equal(await textOf("#warning"), null);
  assert.equal(await type("a%2520b"), "a%20b");
  assert.match(await textOf("#warning"), /2 times/);
});

test("splits a URL, with the host in both forms", async () => {
  await type("https://xn--mnchen-3ya.de:8443/a?q=1#top");
  const parts = Object.fromEntries(await rowsOf("parts"));
  assert.deepEqual(
    ["ASCII host", "Unicode host", "port", "path", "query", "fragment"].map((label) => parts[label]),
    ["xn--mnchen-3ya.de", "münchen.de", "8443", "/a", "q=1", "top"],
  );
});

test("keeps typed text as text", async () => {
  for (const text of ["<img src=x>", "%3Cimg%20src=x%3E", "<img src=x>%zz<img src=x>", "http://h/?<img src=x>"]) {
    await type(text);
    assert.equal(await tab.run(() => document.images.length), 0);
  }
  assert.equal(await textOf("#result"), "http://h/?<img src=x>");
});

test("works by keyboard, and copies", async () => {
  const SHIFT = 8;
  await load();
  await type("a b");
  await press("Tab", SHIFT);
  await press("ArrowRight");
  assert.equal(await textOf("#result"), "a+b");
  for (const key of ["Tab", "Tab", "Enter"]) await press(key);
  await waitFor("#copied");
  assert.equal(await tab.run(() => navigator.clipboard.readText()), "a+b");
});

test("fits a narrow screen", async () => {
  await load();
  await screenshot("wide", 1000);
  await type(`https://münchen.de/😀\u202e${"long".repeat(20)}`);
  await screenshot("narrow", 320);
  assert.ok(await tab.run(() => document.documentElement.scrollWidth <= document.documentElement.clientWidth));
});

test("has requested nothing but itself, and thrown nothing", () => {
  assert.deepEqual([...new Set(requests)], [PAGE.href]);
  assert.deepEqual(exceptions, []);
});
