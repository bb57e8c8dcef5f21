// The page at the widths of a phone and a desktop.

import assert from "node:assert/strict";
import { click, reset, screenshot, tab, test, type } from "./page.mjs";

/** The least distance from the text of a cell to that of the next on its line, in pixels. */
const narrowestGap = () => tab.evaluate(() => {
  const textBox = (cell) => {
    const range = document.createRange();
    range.selectNodeContents(cell);
    return range.getBoundingClientRect();
  };
  const cells = [...document.querySelectorAll("td + td, th + th")].filter((cell) => cell.checkVisibility());
  const pairs = cells.map((cell) => [textBox(cell.previousElementSibling), textBox(cell)]);
  const neighbours = pairs.filter(([left, right]) => left.width && right.width && right.top < left.bottom);
  return Math.min(...neighbours.map(([left, right]) => right.left - left.right));
});

test("fits a narrow screen, with room between labels and values", async () => {
  for (const direction of ["encode", "decode"]) {
    await reset({ direction });
    await type(`https://münchen.de/😀\u202e%F0%9F%98%80${"long".repeat(20)}?to=//a.example/ b`);
    await click("summary");
    for (const width of [320, 360]) {
      await tab.setViewport({ width, height: 800 });
      await screenshot(`${direction}-${width}`);
      assert.ok(await tab.evaluate(() => document.documentElement.scrollWidth <= document.documentElement.clientWidth));
      const gap = await narrowestGap();
      assert.ok(gap >= 8, `${gap} px`);
    }
  }
});
