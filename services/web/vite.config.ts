import react from "@vitejs/plugin-react";
import { defineConfig } from "vite";

export default defineConfig({
  plugins: [react()],
  // The gateway's content security policy forbids data: URLs.
  build: {
    assetsInlineLimit: 0,
    reportCompressedSize: false,
    rollupOptions: { output: { manualChunks: { react: ["react", "react-dom/client"] } } },
  },
  server: {
    host: "127.0.0.1",
    proxy: { "/railhead.v1.": process.env.RAILHEAD_GATEWAY_URL ?? "http://127.0.0.1:18600" },
  },
});
