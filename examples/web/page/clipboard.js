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

  // By hand, a selection that reaches the end of what is shown goes on to the end of the result.
  document.addEventListener("copy", (event) => {
    const [selection, shown] = [getSelection(), preview.firstChild];
    if (event.target === byId("text") || selection.isCollapsed || !shown) return;
    const range = selection.getRangeAt(0);
    const isShortened = preview.classList.contains("shortened");
    if (!range.intersectsNode(shown) || (range.endContainer === shown && range.endOffset < shown.length)) return;
    // The browser copies a whole result well enough, unless it is alone and must be exact.
    if (!isShortened && range.toString() !== shown.data) return;
    const start = range.startContainer === shown ? range.startOffset : 0;
    event.preventDefault();
    event.clipboardData.setData("text/plain", getResult().slice(start));
    byId("copied").textContent = start === 0 ? "Copied the whole result." : "Copied to the end of the whole result.";
  });
}
