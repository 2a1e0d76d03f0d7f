import { http, reply } from "../http";
import type { RoomSettings } from "../messages";
import { keepToken } from "./keepsakes";

/** Opens a room with the host in its first seat, and goes there. With `start`, bots take the other seats at once. */
export async function openRoom(name: string, changes: Partial<RoomSettings>, start: boolean): Promise<void> {
  // The server fills in the rest.
  const settings = changes as RoomSettings;
  const { room, token } = await reply(http.POST("/api/rooms", { body: { name, settings, start } }));
  keepToken(room, token);
  location.hash = `#/room/${room}`;
}
