// A text that is too long for the box, and a result that is too long to show.

import assert from "node:assert/strict";
import {
  click, copiedBy, load, paste, press, screenshot, tab, test, textOf, type, typedText, waitFor,
} from "./page.mjs";

/** Numbered lines, so that no two parts of the text are alike. */
const LONG = Array.from({ length: 9_000 }, (_, line) => `é ${line}&\n`).join("");

/** Compares without printing pages of text. */
function assertSame(actual, expected) {
  assert.equal(actual.length, expected.length);
  assert.ok(actual === expected, "the texts differ");
}

/** The text, by way of the Copy button. That may still be disabled, until the typing has paused. */
const wholeText = async () => decodeURIComponent(await copiedBy(() => tab.evaluate(() => {
  const copy = document.getElementById("copy");
  copy.disabled = false;
  copy.click();
})));

test("lays out little of a text of megabytes, and copies all of its result", async () => {
  const text = "é b&c/d\n".repeat(250_000);
  await load();
  await paste(text);
  await press("x", " ", "y", "Backspace");
  await waitFor("#shortened");
  assert.match(await textOf("#folded"), /of 2,000,002\./);
  const { laidOut, height } = await tab.evaluate(() => ({
    laidOut: document.querySelector("main").textContent.length + document.getElementById("text").value.length,
    height: document.documentElement.scrollHeight,
  }));
  assert.ok(laidOut < 50_000 && height < 15_000, `${laidOut} characters, ${height} px`);

  assertSame(await copiedBy(() => click("#copy")), encodeURIComponent(`${text}x `));
});

test("folds a text of many short lines too, and goes to an error outside the box", async () => {
  await load({ direction: "decode" });
  const lines = "a%20b\n".repeat(2_000);
  await paste(`${lines}%zz${lines}`);
  await waitFor("#error", /^Line 2001, column 1:/);
  assert.match(await textOf("#folded"), /of 24,003\./);
  await click("#reveal");
  await press("!", "Control+a");
  assertSame(await copiedBy(), `${lines}!${lines}`);
  assert.deepEqual([await type("%41"), await textOf("#folded")], ["A", null]);
});

test("undoes and redoes the whole text, however it was removed", async () => {
  await load();
  await paste(LONG);
  for (const [remove, left] of [
    [() => press("Control+a", "Delete"), ""],
    [() => press("Control+a", "Control+x"), ""],
    [() => press("Control+a", "x", "y"), "xy"],
    [() => press("Control+a").then(() => paste("z")), "z"],
    [() => click("#clear"), ""],
  ]) {
    await remove();
    assert.deepEqual([await typedText(), await textOf("#folded")], [left, null]);
    await press("Control+z");
    assertSame(await wholeText(), LONG);
  }
  await press("Control+Shift+z");
  assert.equal(await typedText(), "");
  await press("Control+z", "Control+z");
  assert.equal(await typedText(), "");
  await press("Control+y");
  assertSame(await wholeText(), LONG);
});

test("moves the caret through the whole text", async () => {
  await load();
  await paste(LONG);
  await press("Control+Home", "a", "Control+End", "z");
  assertSame(await wholeText(), `a${LONG}z`);

  const before = await typedText();
  await tab.evaluate(() => document.getElementById("text").setSelectionRange(1, 1));
  await press("ArrowLeft");
  await waitFor("#folded", new RegExp(`characters ${(LONG.length + 3 - before.length - 2_000).toLocaleString("en")} to`));
});

test("takes a selection that reaches the fold on to the end of the text, and says so", async () => {
  await load();
  await paste(LONG);
  await press("ArrowLeft", "Control+Shift+Home");
  await waitFor("#selected", new RegExp(`holds ${(LONG.length - 1).toLocaleString("en")} characters`));
  await screenshot("long");
  assertSame(await copiedBy(), LONG.slice(0, -1));
  await press("Delete");
  assert.deepEqual([await typedText(), await textOf("#selected")], ["\n", null]);

  await press("Control+z", "Control+Home", "ArrowRight", "Control+Shift+End");
  assertSame(await copiedBy(() => press("Control+x")), LONG.slice(1));
  assert.equal(await typedText(), "é");
});

test("copies a long result to its end, however it was selected by hand", async () => {
  const result = encodeURIComponent(LONG);
  const select = (from, to) => tab.evaluate((from, to) => {
    const [shown, note] = ["result", "shortened"].map((id) => document.getElementById(id).firstChild);
    document.activeElement.blur();
    getSelection().setBaseAndExtent(shown, from, ...(to ? [shown, to] : [note, 5]));
  }, from, to);
  await load();
  await paste(LONG);
  await waitFor("#shortened");

  await tab.click("#result", { count: 3 });
  assertSame(await copiedBy(), result);
  await press("Control+a");
  assertSame(await copiedBy(), result);
  await select(0);
  assertSame(await copiedBy(), result);
  await select(7, 5_000);
  assertSame(await copiedBy(), result.slice(7));
  await select(7, 12);
  assert.equal(await copiedBy(), result.slice(7, 12));
});
