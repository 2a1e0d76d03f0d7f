import { ask, request } from "../api";
import type { ChallengeLink, ChallengeTerms, GameSummary, History, HistoryEntry, Replay } from "../messages";

const game = (id: string) => `history/${encodeURIComponent(id)}`;

export const archive = {
  list: () => ask<History>("GET", "history"),
  bring: (file: File) => ask<HistoryEntry>("POST", "history", file),
  replay: (id: string) => ask<Replay>("GET", game(id)),
  fileUrl: (id: string) => `/api/${game(id)}/file`,
  delete: (id: string) => request("DELETE", game(id)),
  challenge: (id: string) => ask<ChallengeLink>("GET", `${game(id)}/challenge`),
  terms: (link: string) => ask<ChallengeTerms>("POST", "challenge/terms", { link }),
  accept: (link: string, deck: string) => ask<GameSummary>("POST", "challenge/games", { link, deck }),
};
