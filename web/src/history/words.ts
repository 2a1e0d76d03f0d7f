import { count } from "../card/facts";
import type { FinishedGame } from "../messages";

export const KINDS = { solitaire: "Solitaire", team: "Team", scry: "SCRY" };

const ORDINALS = ["1st", "2nd", "3rd"];
const list = new Intl.ListFormat("en");
const day = new Intl.DateTimeFormat("en", { dateStyle: "medium" });
const hour = new Intl.DateTimeFormat("en", { timeStyle: "short" });

export function title({ kind, deck, horde, players, viewer }: FinishedGame): string {
  if (kind === "solitaire") return `${deck} against ${horde}`;
  if (kind === "team") return `${list.format(players)} against ${horde}`;
  if (viewer === null) return list.format(players);
  return `${players[viewer]} against ${list.format(players.filter((_, seat) => seat !== viewer))}`;
}

export function verdict({ kind, viewer, place, result }: FinishedGame): string {
  if (kind === "scry" && viewer === null) return "Watched";
  if (result.won) return "Victory";
  return place && place > 1 ? `${ORDINALS[place - 1] ?? `${place}th`} place` : "Defeat";
}

export function when(seconds: number): string {
  const date = new Date(seconds * 1000);
  return date.toDateString() === new Date().toDateString() ? `Today, ${hour.format(date)}` : day.format(date);
}

export function figures({ kind, difficulty, result, players }: FinishedGame): string[] {
  const turns = count(result.turns, "turn");
  if (kind !== "scry") {
    return [KINDS[kind], difficulty, turns, `${count(result.shields_broken, "Shield")} broken`].filter(Boolean);
  }
  const winners = result.winners.map((seat) => players[seat] ?? "");
  return [KINDS[kind], turns, winners.length ? `${list.format(winners)} won` : "Nobody won"];
}
