import type { Page } from "../pages";

export default {
  path: "history",
  load: () => import("./HistoryPage.svelte"),
  inHall: true,
  nav: "History",
  order: 40,
} satisfies Page;
