// The text box, the buttons and the clipboard.

import assert from "node:assert/strict";
import {
  choose, click, copiedBy, load, paste, press, reset, tab, test, textOf, type, typedText, waitFor,
} from "./page.mjs";

test("replaces the sample when typing starts, and clears", async () => {
  await load();
  assert.match(await textOf("#result"), /^https%3A/);
  await tab.keyboard.type("a b");
  assert.deepEqual([await textOf("#result"), await textOf("#sample")], ["a%20b", null]);
  await click("#clear");
  assert.deepEqual([await typedText(), await textOf("#result")], ["", ""]);
  assert.equal(await tab.evaluate(() => document.activeElement.id), "text");
});

test("decodes the result in one action, whatever was chosen earlier", async () => {
  const text = "\ufeffé +/%2F";
  for (const mode of ["component", "uri", "strict", "form"]) {
    for (const space of ["percent20", "plus"]) {
      await reset({ space, direction: "decode", charset: "latin1", mode });
      await choose({ direction: "encode" });
      const encoded = await type(text);
      await click("#swap");
      assert.deepEqual([await typedText(), await textOf("#result")], [encoded, text]);
    }
  }
});

test("notes that line ends became LF, while that is true", async () => {
  await reset();
  await paste("a\r\nb");
  assert.equal(await textOf("#result"), "a%0Ab");
  assert.match(await textOf("#warning"), /line ends became LF/);
  await type("a\nb");
  assert.equal(await textOf("#warning"), null);

  await reset({ direction: "decode" });
  await type("a%0D%0Ab");
  await click("#swap");
  assert.match(await textOf("#warning"), /line ends became LF/);
});

test("undoes a run of typing as one step, and a button's change too", async () => {
  await load();
  await press("a", " ", "Home", "b");
  await click("#swap");
  for (const expected of ["ba ", "a ", ""]) {
    await press("Control+z");
    assert.equal(await typedText(), expected);
  }
});

test("works by keyboard, and copies", async () => {
  await reset();
  await type("a b");
  await press("Shift+Tab", "Shift+Tab", "ArrowRight"); // Past Clear, to Space.
  assert.equal(await textOf("#result"), "a+b");
  assert.equal(await copiedBy(() => press("Tab", "Tab", "Tab", "Tab", " ")), "a+b");
  await waitFor("#copied");
});

test("leaves the copying to the keyboard when the clipboard is refused", async () => {
  await load();
  await tab.evaluate(() => {
    navigator.clipboard.writeText = () => Promise.reject(new DOMException("", "NotAllowedError"));
  });
  for (const text of ["a b", "é".repeat(12_000)]) {
    await type(text);
    await tab.click("#copy");
    await waitFor("#copied", /refused.*Ctrl\+C/);
    assert.ok((await copiedBy()) === encodeURIComponent(text));
  }
  await load();
});
