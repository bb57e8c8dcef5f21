// What a person does on the page, and what they see.

import assert from "node:assert/strict";
import { once } from "node:events";
import { writeFile } from "node:fs/promises";
import { openTab } from "./chromium.mjs";

export const PAGE = new URL("../target/urlcodec.html", import.meta.url);
export const requests = [];
export const exceptions = [];
export const tab = await openTab();

tab.events.on("Network.requestWillBeSent", ({ request }) => requests.push(request.url));
tab.events.on("Runtime.exceptionThrown", ({ exceptionDetails }) => exceptions.push(exceptionDetails));
for (const domain of ["Page", "Network", "Runtime"]) await tab.send(`${domain}.enable`);
await tab.send("Emulation.setFocusEmulationEnabled", { enabled: true });

export const textOf = (selector) => tab.run((selector) => {
  const element = document.querySelector(selector);
  return element?.checkVisibility() ? element.textContent : null;
}, selector);

export const rowsOf = (id) => tab.run(
  (id) => [...document.querySelectorAll(`#${id} tbody tr`)].map((row) => [...row.cells].map((cell) => cell.textContent)),
  id,
);

/** The values of the parts that have this label. */
export const partsNamed = async (wanted) =>
  (await rowsOf("parts")).filter(([label]) => label.trim() === wanted).map(([, value]) => value);

export const typedText = () => tab.run(() => document.getElementById("text").value);
export const clipboard = () => tab.run(() => navigator.clipboard.readText());
export const click = (id) => tab.run((id) => document.getElementById(id).click(), id);

export async function waitFor(selector, pattern = /./) {
  for (let tries = 0; !pattern.test((await textOf(selector)) ?? ""); tries++) {
    assert.ok(tries < 600, `${selector} never matched ${pattern}`);
    await new Promise((resolve) => setTimeout(resolve, 50));
  }
}

export async function load(choices = {}) {
  const loaded = once(tab.events, "Page.loadEventFired");
  await tab.send("Page.navigate", { url: PAGE.href });
  await loaded;
  await waitFor("#result");
  for (const [name, value] of Object.entries(choices)) await choose(name, value);
}

export const choose = (name, value) => tab.run((name, value) => {
  const control = document.querySelector(`[name="${name}"][value="${value}"], select[name="${name}"]`);
  if (control.type === "radio") return control.click();
  control.value = value;
  control.dispatchEvent(new Event("input", { bubbles: true }));
}, name, value);

/** Replaces the text, and gives the result. */
export async function type(text) {
  await tab.run(() => document.getElementById("text").select());
  await tab.send("Input.insertText", { text });
  return textOf("#result");
}

/** Presses a key with Ctrl, for an editing command such as `copy`. */
export async function shortcut(command) {
  const CONTROL = 2;
  await tab.send("Input.dispatchKeyEvent", { type: "keyDown", modifiers: CONTROL, commands: [command] });
  await tab.send("Input.dispatchKeyEvent", { type: "keyUp", modifiers: CONTROL });
}

export async function paste(text) {
  await tab.run((text) => navigator.clipboard.writeText(text), text);
  await tab.run(() => document.getElementById("text").focus());
  await shortcut("paste");
}

export async function press(key, modifiers = 0) {
  const windowsVirtualKeyCode = { Backspace: 8, Tab: 9, Enter: 13, ArrowRight: 39 }[key];
  const event = { key, code: key, windowsVirtualKeyCode, modifiers };
  await tab.send("Input.dispatchKeyEvent", { type: "keyDown", text: key === "Enter" ? "\r" : undefined, ...event });
  await tab.send("Input.dispatchKeyEvent", { type: "keyUp", ...event });
}

export async function screenshot(name, width) {
  await tab.send("Emulation.setDeviceMetricsOverride", { width, height: 1400, deviceScaleFactor: 1, mobile: false });
  const { data } = await tab.send("Page.captureScreenshot");
  await writeFile(new URL(`${name}.png`, PAGE), data, "base64");
}
