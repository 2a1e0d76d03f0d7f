import type { RoomSeat, RoomSettings } from "../messages";

export const FORMATS: Record<RoomSettings["format"], { name: string; blurb: string }> = {
  scry: { name: "SCRY", blurb: "Everyone shares one turn, and the most LP wins." },
  horde: { name: "Horde team", blurb: "All of you against one Horde. You win together." },
};

const LIST = new Intl.ListFormat("en-GB");
export const listed = (names: string[]) => LIST.format(names);
export const nameOf = (seat: RoomSeat | undefined) => seat?.name || "Open seat";

/** Past the lobby: nobody plays this seat just now. */
export const isWaitedFor = (seat: RoomSeat) => seat.kind !== "bot" && !seat.present && !seat.stood_in;

/** What keeps a person from their seat, if anything does. */
export function absence(seat: RoomSeat): string | null {
  if (seat.stood_in) return "Stand-in";
  return isWaitedFor(seat) ? (seat.kind === "open" ? "Free" : "Away") : null;
}
