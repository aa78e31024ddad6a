import react from "@vitejs/plugin-react";
import { defineConfig } from "vite";
import { gzip } from "./build/gzip";

export default defineConfig({
  plugins: [react(), gzip()],
  build: { reportCompressedSize: false, chunkSizeWarningLimit: 700 },
  server: { proxy: { "/api": { target: process.env.READBACK_URL ?? "http://127.0.0.1:8080" } } },
});
