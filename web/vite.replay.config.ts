import react from "@vitejs/plugin-react";
import { defineConfig } from "vite";
import { viteSingleFile } from "vite-plugin-singlefile";
import { gzip } from "./build/gzip";

// Runs after the console's build, and adds one self-contained file to it.
export default defineConfig({
  plugins: [react(), viteSingleFile(), gzip()],
  build: { emptyOutDir: false, reportCompressedSize: false, rollupOptions: { input: "replay.html" } },
});
