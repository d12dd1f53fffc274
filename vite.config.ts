import { defineConfig } from "vite";

/** Foundry names sheets and their render hooks after their classes. */
const keepNames = { class: true, function: false };

export default defineConfig({
  base: "./",
  publicDir: false,
  logLevel: "warn",
  build: {
    emptyOutDir: false,
    target: "es2023",
    // New enough that nesting and light-dark() pass through as written.
    cssTarget: ["chrome123", "firefox120", "safari17.5"],
    cssCodeSplit: true,
    // Library mode leaves dynamic imports bare, with no preload helper.
    lib: { entry: { "burning-world": "src/main.ts", styles: "styles/index.css" }, formats: ["es"] },
    rolldownOptions: {
      // The stylesheet's own addresses, which the build fills afterwards.
      external: [/^(fonts|icons)\//],
      // No chunk imports the entry, which would run twice on a host that serves it under another address.
      preserveEntrySignatures: "strict",
      output: {
        entryFileNames: "[name].js",
        // All that start-up needs goes in one chunk, rather than one for each set of lazy users.
        codeSplitting: { groups: [{ name: "core", tags: ["$initial"], test: /\.ts$/ }] },
        chunkFileNames: "chunks/[name]-[hash].js",
        assetFileNames: "burning-world[extname]",
        minify: { compress: { keepNames }, mangle: { keepNames }, codegen: { removeWhitespace: true } },
        comments: false,
      },
    },
  },
  worker: { format: "es", rolldownOptions: { output: { entryFileNames: "chunks/[name]-[hash].js" } } },
});
