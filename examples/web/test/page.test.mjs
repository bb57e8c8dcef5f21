// Tests the bundled page in one tab of Chromium, and leaves screenshots beside it.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { exceptions, PAGE, requests, tab } from "./page.mjs";
import "./conversion.mjs";
import "./addresses.mjs";
import "./editing.mjs";
import "./layout.mjs";

after(() => tab.close());

test("has requested nothing but itself, and thrown nothing", () => {
  assert.deepEqual([...new Set(requests)], [PAGE.href]);
  assert.deepEqual(exceptions, []);
});
