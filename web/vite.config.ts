import { svelte } from "@sveltejs/vite-plugin-svelte";
import { defineConfig } from "vite";
import { emblems } from "./plugins/emblems.ts";

// `npm run dev` serves the page, and passes the rest to a running `duelhall serve`.
const server = `http://127.0.0.1:${process.env.DUELHALL_PORT ?? 8000}`;

export default defineConfig({
  plugins: [svelte(), emblems()],
  build: {
    outDir: "../src/duelhall/server/static",
    emptyOutDir: true,
    // Files rather than data: URLs, so that the content security policy can be 'self' alone.
    assetsInlineLimit: 0,
  },
  server: { proxy: { "/api": { target: server, ws: true }, "/art": server } },
});
