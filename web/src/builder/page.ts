import type { Page } from "../pages";

export default {
  path: "builder",
  load: () => import("./Builder.svelte"),
  inHall: false,
  nav: "Builder",
  order: 30,
  forGuests: false,
} satisfies Page;
