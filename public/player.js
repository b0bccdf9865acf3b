// A worker that plays fights out. It runs its own copy of the app, which finds no window and so
// draws nothing: src/store/crew.rs has both ends of what they say.

// Only an error reaches the page, which then plays the fights itself.
addEventListener("unhandledrejection", ({ reason }) => {
  throw reason;
});

addEventListener(
  "message",
  async ({ data: [script, module, brief] }) => {
    Object.assign(self, { brief });
    await (await import(script)).default({ module_or_path: module });
  },
  { once: true },
);
