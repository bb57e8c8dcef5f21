// Tests the bundled page in one tab of the browser that PAGE_BROWSER names.

import assert from "node:assert/strict";
import { after } from "node:test";
import { exceptions, PAGE, requests, tab, test } from "./page.mjs";
import "./conversion.mjs";
import "./addresses.mjs";
import "./hints.mjs";
import "./editing.mjs";
import "./long-text.mjs";
import "./layout.mjs";

after(() => tab.browser().close());

test("has requested nothing but itself, and thrown nothing", () => {
  assert.deepEqual(requests.filter((url) => url !== PAGE.href && !url.startsWith("data:")), []);
  assert.deepEqual(exceptions, []);
});
