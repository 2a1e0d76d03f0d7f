import { ask, request } from "../api";
import type { CubeSummary, DeckDetail, RoomOptions, RoomSettings, RoomSummary, Seated } from "../messages";
import { keepToken, tokenFor } from "./keepsakes";

const safe = encodeURIComponent;

export const roomsApi = {
  options: () => ask<RoomOptions>("GET", "room-options"),
  list: () => ask<RoomSummary[]>("GET", "rooms"),
  close: (id: string) => request("DELETE", `rooms/${safe(id)}`),
  addCube: (name: string, bytes: Blob) => ask<CubeSummary>("POST", `cubes?name=${safe(name)}`, bytes),
  deleteCube: (id: string) => request("DELETE", `cubes/${safe(id)}`),
  bringDeck: (id: string, name: string, bytes: Blob) =>
    ask<DeckDetail>("POST", `rooms/${safe(id)}/deck?name=${safe(name)}`, bytes, { "X-Seat-Token": tokenFor(id) ?? "" }),
};

/** Opens a room with the host in its first seat, and goes there. With `start`, bots take the other seats at once. */
export async function openRoom(name: string, settings: Partial<RoomSettings>, start: boolean): Promise<void> {
  const { room, token } = await ask<Seated>("POST", "rooms", { name, settings, start });
  keepToken(room, token);
  location.hash = `#/room/${room}`;
}
