import type { Page } from "../pages";
import Tile from "./Tile.svelte";

export default {
  path: "lab",
  load: () => import("./Lab.svelte"),
  inHall: true,
  nav: "Lab",
  tile: Tile,
  order: 35,
} satisfies Page;
