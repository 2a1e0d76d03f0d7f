import { ask, request } from "../api";
import type { CompanionSummary, NewCompanion, Saying, Standing } from "../messages";

const at = (id: string) => `companion/${encodeURIComponent(id)}`;

export const companionApi = {
  games: () => ask<CompanionSummary[]>("GET", "companion"),
  create: (setup: NewCompanion) => ask<CompanionSummary>("POST", "companion", setup),
  standing: (id: string) => ask<Standing>("GET", at(id)),
  say: (id: string, saying: Saying) => ask<Standing>("POST", `${at(id)}/say`, saying),
  undo: (id: string, number: number) => ask<Standing>("POST", `${at(id)}/undo`, { number }),
  assist: (id: string, report: string) => ask<Standing>("POST", `${at(id)}/assist`, { report }),
  delete: (id: string) => request("DELETE", at(id)),
};

export async function begin(setup: NewCompanion): Promise<void> {
  location.hash = `#/companion/${(await companionApi.create(setup)).id}`;
}
