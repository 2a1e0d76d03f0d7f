import type { Page } from "../pages";
import Tile from "./Tile.svelte";

export default {
  path: "room",
  load: () => import("./RoomPage.svelte"),
  inHall: false,
  tile: Tile,
  order: 10,
  forGuests: true,
} satisfies Page;
