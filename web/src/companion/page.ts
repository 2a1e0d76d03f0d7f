import type { Page } from "../pages";
import Tile from "./Tile.svelte";

export default {
  path: "companion",
  load: () => import("./Companion.svelte"),
  inHall: false,
  tile: Tile,
  order: 20,
  forGuests: false,
} satisfies Page;
