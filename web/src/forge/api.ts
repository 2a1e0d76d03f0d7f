import { ask, request } from "../api";
import type { CardInfo, ForgedCard, ForgePreview, ForgeOverview, ForgeWork, PracticeGame } from "../messages";

export const forge = {
  overview: () => ask<ForgeOverview>("GET", "forge"),
  printed: (passcode: number) => ask<CardInfo>("GET", `forge/printed/${passcode}`),
  preview: (work: ForgeWork) => ask<ForgePreview>("POST", "forge/preview", work),
  save: (work: ForgeWork) => ask<ForgedCard>("POST", "forge/cards", work),
  delete: (passcode: number) => request("DELETE", `forge/cards/${passcode}`),
  practise: (work: ForgeWork) => ask<PracticeGame>("POST", "forge/practice", work),
};
