import icons from "@iconify-json/game-icons/icons.json" with { type: "json" };
import type { Plugin } from "vite";
import { EMBLEM_FOLDER, everyEmblem } from "../src/card/emblems.ts";

const drawings: Record<string, { body: string } | undefined> = icons.icons;

function svg(name: string): string {
  const drawing = drawings[name];
  if (!drawing) throw new Error(`game-icons has no icon named "${name}"`);
  return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 512 512">${drawing.body}</svg>`;
}

/** Ships the icons that the page names, one file each, so that it loads only those on the table. */
export function emblems(): Plugin {
  const files = new Map(everyEmblem().map((name) => [`${EMBLEM_FOLDER}/${name}.svg`, svg(name)]));
  return {
    name: "emblems",
    generateBundle() {
      for (const [fileName, source] of files) this.emitFile({ type: "asset", fileName, source });
    },
    configureServer(server) {
      server.middlewares.use((request, response, next) => {
        const source = files.get(request.url?.slice(1) ?? "");
        if (source) response.setHeader("Content-Type", "image/svg+xml").end(source);
        else next();
      });
    },
  };
}
