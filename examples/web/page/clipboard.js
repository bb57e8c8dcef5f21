// Copying the result, of which the page may show only the start.

import { byId } from "./dom.js";

export function offerCopying(getResult) {
  const preview = byId("result");

  byId("copy").addEventListener("click", async () => {
    try {
      await navigator.clipboard.writeText(getResult());
      byId("copied").textContent = "Copied.";
    } catch {
      getSelection().selectAllChildren(preview);
      byId("copied").textContent = "The browser refused to copy. The result is selected: press Ctrl+C or ⌘C.";
    }
  });

  // Copying all of the preview by hand gives the whole result too.
  document.addEventListener("copy", (event) => {
    const selection = getSelection();
    if (selection.isCollapsed || !preview.contains(selection.anchorNode)) return;
    if (selection.getRangeAt(0).toString() !== preview.textContent) return;
    event.preventDefault();
    event.clipboardData.setData("text/plain", getResult());
  });
}
