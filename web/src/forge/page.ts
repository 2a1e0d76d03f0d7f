import type { Page } from "../pages";

export default {
  path: "forge",
  load: () => import("./Forge.svelte"),
  inHall: false,
  nav: "Forge",
  order: 35,
} satisfies Page;
