// A headless Chromium with one tab, driven through the DevTools protocol on a pipe.

import { spawn } from "node:child_process";
import { EventEmitter, once } from "node:events";
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";

export async function openTab() {
  const profile = await mkdtemp(join(tmpdir(), "urlcodec-web-"));
  const flags = [
    "--headless", "--disable-gpu", "--disable-quic", "--no-first-run", "--disable-background-networking",
    "--disable-component-update", "--disable-sync", "--remote-debugging-pipe", `--user-data-dir=${profile}`,
    ...(process.getuid?.() === 0 ? ["--no-sandbox"] : []), // Chromium does not start as root otherwise.
  ];
  const browser = spawn(process.env.CHROMIUM ?? "chromium", flags, {
    stdio: ["ignore", "ignore", "ignore", "pipe", "pipe"],
  });
  await once(browser, "spawn");

  const events = new EventEmitter();
  let unread = "";
  browser.stdio[4].setEncoding("utf8").on("data", (data) => {
    const messages = (unread + data).split("\0");
    unread = messages.pop();
    for (const message of messages.map((text) => JSON.parse(text))) {
      events.emit(message.method ?? `reply ${message.id}`, message.params ?? message);
    }
  });

  let lastId = 0;
  async function call(method, params = {}, sessionId = undefined) {
    const id = ++lastId;
    browser.stdio[3].write(`${JSON.stringify({ id, method, params, sessionId })}\0`);
    const [{ result, error }] = await once(events, `reply ${id}`, { signal: AbortSignal.timeout(120_000) });
    if (error) throw new Error(`${method}: ${error.message}`);
    return result;
  }

  async function allowClipboard(isAllowed) {
    // Granting some permissions denies all the others.
    const permissions = isAllowed ? ["clipboardReadWrite", "clipboardSanitizedWrite"] : [];
    await call("Browser.grantPermissions", { permissions });
  }

  await allowClipboard(true);
  const { targetId } = await call("Target.createTarget", { url: "about:blank" });
  const { sessionId } = await call("Target.attachToTarget", { targetId, flatten: true });
  const send = (method, params) => call(method, params, sessionId);

  return {
    events,
    send,
    allowClipboard,
    /** Calls `work` in the page. */
    async run(work, ...values) {
      const expression = `(${work})(...${JSON.stringify(values)})`;
      const { result, exceptionDetails } =
        await send("Runtime.evaluate", { expression, awaitPromise: true, returnByValue: true });
      if (exceptionDetails) throw new Error(exceptionDetails.exception.description);
      return result.value;
    },
    async close() {
      browser.kill();
      await once(browser, "exit");
      await rm(profile, { recursive: true, force: true, maxRetries: 10 });
    },
  };
}
