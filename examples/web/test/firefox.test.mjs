// The page's tests in Firefox.

process.env.PAGE_BROWSER = "Firefox";
await import("./all.mjs");
