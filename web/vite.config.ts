import { defineConfig } from "vite";

export default defineConfig({
  base: "./",
  publicDir: "generated/public",
  build: {
    target: "es2022",
    chunkSizeWarningLimit: 1000,
    modulePreload: false,
    rolldownOptions: { checks: { pluginTimings: false } },
    reportCompressedSize: false,
  },
  preview: { host: "127.0.0.1", port: 8017 },
});
