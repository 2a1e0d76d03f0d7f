import { ask, request } from "../api";
import type {
  GamesShown,
  LabHome,
  Ratings,
  Replay,
  SimulatedGames,
  StudyCards,
  StudyOrder,
  StudyStatus,
  TuningOrder,
  TuningStatus,
  WorkState,
} from "../messages";

const POLL_MS = 400;
const study = (id: string) => `lab/studies/${encodeURIComponent(id)}`;

export const lab = {
  home: () => ask<LabHome>("GET", "lab"),
  ratings: () => ask<Ratings>("GET", "lab/ratings"),
  begin: (order: StudyOrder) => ask<StudyStatus>("POST", "lab/studies", order),
  status: (id: string) => ask<StudyStatus>("GET", study(id)),
  cancel: (id: string) => ask<StudyStatus>("POST", `${study(id)}/cancel`),
  cards: (id: string) => ask<StudyCards>("GET", `${study(id)}/cards`),
  games: (id: string, variant: number, shown: GamesShown, start: number) =>
    ask<SimulatedGames>("GET", `${study(id)}/games/${variant}?shown=${shown}&start=${start}`),
  replay: (id: string, variant: number, game: number) => ask<Replay>("GET", `${study(id)}/games/${variant}/${game}`),
  fileUrl: (id: string, kind: "csv" | "json") => `/api/${study(id)}/${kind}`,
  tune: (order: TuningOrder) => ask<TuningStatus>("POST", "lab/tunings", order),
  tuning: (id: string) => ask<TuningStatus>("GET", `lab/tunings/${id}`),
  cancelTuning: (id: string) => request("DELETE", `lab/tunings/${id}`),
};

/** Asks until the work has ended. Returns a way to stop asking. */
export function follow<Status extends { state: WorkState }>(
  fetch: () => Promise<Status>,
  hear: (status: Status) => void,
  fail: (error: unknown) => void,
): () => void {
  let stopped = false;
  const next = () =>
    stopped ||
    fetch().then(
      (status) => {
        if (stopped) return;
        hear(status);
        if (status.state === "running") setTimeout(next, POLL_MS);
      },
      (error) => stopped || fail(error),
    );
  void next();
  return () => (stopped = true);
}
