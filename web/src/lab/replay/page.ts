import type { Page } from "../../pages";

export default {
  path: "lab-replay",
  load: () => import("./LabReplay.svelte"),
  inHall: false,
  order: 36,
} satisfies Page;
