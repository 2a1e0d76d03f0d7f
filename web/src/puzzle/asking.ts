import { getAbortSignal } from "svelte";
import { http, reply } from "../http";
import { tokenFor } from "../rooms/keepsakes";
import { Socket } from "../socket.svelte";

const asPlayerIn = (room: string) => ({ path: { room_id: room }, header: { "x-seat-token": tokenFor(room) } });

export const searchGame = (id: string) =>
  reply(http.GET("/api/puzzles/from/{game_id}", { params: { path: { game_id: id } }, signal: getAbortSignal() }));

export const searchRoom = (room: string) =>
  reply(http.GET("/api/rooms/{room_id}/puzzle", { params: asPlayerIn(room), signal: getAbortSignal() }));

export async function dealLink(link: string) {
  const { id } = await reply(http.POST("/api/puzzles", { body: { link } }));
  return { line: new Socket("puzzles", id), link };
}

export async function dealRoom(room: string) {
  const { id, link } = await reply(http.POST("/api/rooms/{room_id}/puzzle", { params: asPlayerIn(room) }));
  return { line: new Socket("team-puzzles", id), link };
}
