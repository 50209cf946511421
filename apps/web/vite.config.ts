import react from "@vitejs/plugin-react";
import { defineConfig } from "vite";

export default defineConfig({
  // The server makes the page's own links absolute, under whatever path a proxy gives it.
  base: "./",
  plugins: [react()],
  build: {
    outDir: "../../dist/web",
    emptyOutDir: true,
    // The content security policy refuses data: URLs.
    assetsInlineLimit: 0,
    license: { fileName: "licenses.md" },
    // React Flow marks its modules for a compiler that is not used here.
    rolldownOptions: { onLog: (level, log, report) => log.code === "MODULE_LEVEL_DIRECTIVE" || report(level, log) },
    chunkSizeWarningLimit: 600,
  },
});
