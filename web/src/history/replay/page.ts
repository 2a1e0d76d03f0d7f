import type { Page } from "../../pages";

export default {
  path: "replay",
  load: () => import("./ReplayPage.svelte"),
  inHall: false,
  order: 41,
} satisfies Page;
