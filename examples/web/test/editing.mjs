// The text box, the buttons and the clipboard.

import assert from "node:assert/strict";
import { test } from "node:test";
import {
  choose, click, clipboard, load, paste, press, screenshot, shortcut, tab, textOf, type, typedText, waitFor,
} from "./page.mjs";

/** Five megabytes in short lines. */
const LONG = "é b&c/d\n".repeat(555_555);

test("replaces the sample when typing starts, and clears", async () => {
  await load();
  assert.match(await textOf("#result"), /^https%3A/);
  await tab.send("Input.insertText", { text: "a b" });
  assert.deepEqual([await textOf("#result"), await textOf("#sample")], ["a%20b", null]);
  await click("clear");
  assert.deepEqual([await typedText(), await textOf("#result")], ["", ""]);
  assert.equal(await tab.run(() => document.activeElement.id), "text");
});

test("decodes the result in one action, whatever was chosen earlier", async () => {
  const text = "\ufeffé +/%2F";
  for (const mode of ["component", "uri", "strict", "form"]) {
    for (const space of ["percent20", "plus"]) {
      await load({ direction: "decode", charset: "latin1", mode, space });
      await choose("direction", "encode");
      const encoded = await type(text);
      await click("swap");
      assert.deepEqual([await typedText(), await textOf("#result")], [encoded, text]);
    }
  }
});

test("notes that line ends became LF, while that is true", async () => {
  await load();
  await paste("a\r\nb");
  assert.equal(await textOf("#result"), "a%0Ab");
  assert.match(await textOf("#warning"), /line ends became LF/);
  await type("a\nb");
  assert.equal(await textOf("#warning"), null);

  await load({ direction: "decode" });
  await type("a%0D%0Ab");
  await click("swap");
  assert.match(await textOf("#warning"), /line ends became LF/);
});

test("lays out little of a long text, and copies all of its result", async () => {
  await load();
  await paste(LONG);
  for (const text of "x y") await tab.send("Input.insertText", { text });
  await press("Backspace");
  await waitFor("#shortened");
  assert.match(await textOf("#folded"), /of 4,444,442\./);
  const { laidOut, height } = await tab.run(() => ({
    laidOut: document.querySelector("main").textContent.length + document.getElementById("text").value.length,
    height: document.documentElement.scrollHeight,
  }));
  assert.ok(laidOut < 50_000 && height < 15_000, `${laidOut} characters, ${height} px`);
  await screenshot("long", 900);

  await click("copy");
  await waitFor("#copied");
  assert.ok((await clipboard()) === encodeURIComponent(`${LONG}x `));
});

test("folds a text of many short lines too", async () => {
  await load({ direction: "decode" });
  await paste("a%20b\n".repeat(4_000));
  await waitFor("#shortened");
  assert.match(await textOf("#folded"), /of 24,000\./);
});

test("treats a folded text as a whole", async () => {
  await load({ direction: "decode" });
  await paste(`${LONG}%zz${LONG}`);
  await waitFor("#error", /^Line 555556, column 1:/);
  await click("reveal");
  await tab.send("Input.insertText", { text: "%21" });
  await waitFor("#result");
  await shortcut("selectAll");
  await shortcut("copy");
  assert.ok((await clipboard()) === `${LONG}%21${LONG}`);
  assert.deepEqual([await type("%41"), await textOf("#folded")], ["A", null]);
});

test("works by keyboard, and copies", async () => {
  const SHIFT = 8;
  await load();
  await type("a b");
  await press("Tab", SHIFT); // Clear
  await press("Tab", SHIFT); // Space
  await press("ArrowRight");
  assert.equal(await textOf("#result"), "a+b");
  for (const key of ["Tab", "Tab", "Tab", "Tab", "Enter"]) await press(key);
  await waitFor("#copied");
  assert.equal(await clipboard(), "a+b");
});

test("leaves the copying to the keyboard when the clipboard is refused", async () => {
  for (const text of ["a b", "é".repeat(20_000)]) {
    await load();
    await type(text);
    await tab.allowClipboard(false);
    await click("copy");
    await waitFor("#copied", /refused.*Ctrl\+C/);
    await shortcut("copy");
    await tab.allowClipboard(true);
    assert.ok((await clipboard()) === encodeURIComponent(text));
  }
});
