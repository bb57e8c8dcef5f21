// The page's tests in Chromium.

process.env.PAGE_BROWSER = "Chromium";
await import("./all.mjs");
