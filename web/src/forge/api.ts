import { ask, request } from "../api";
import type { CardInfo, ForgedCard, ForgeOverview, ForgePreview, ForgeWork, PracticeGame, Wordings } from "../messages";

export const forge = {
  overview: () => ask<ForgeOverview>("GET", "forge"),
  card: (passcode: number) => ask<CardInfo | null>("GET", `forge/cards/${passcode}`),
  wordings: (passcode: number) => ask<Wordings>("GET", `forge/wordings/${passcode}`),
  dropWording: (passcode: number, list: string) => request("DELETE", `forge/wordings/${passcode}/${list}`),
  preview: (work: ForgeWork) => ask<ForgePreview>("POST", "forge/preview", work),
  save: (work: ForgeWork) => ask<ForgedCard>("POST", "forge/cards", work),
  delete: (passcode: number) => request("DELETE", `forge/cards/${passcode}`),
  restore: (passcode: number) => request("POST", `forge/deleted/${passcode}`),
  erase: (passcode: number) => request("DELETE", `forge/deleted/${passcode}`),
  practise: (work: ForgeWork) => ask<PracticeGame>("POST", "forge/practice", work),
};
