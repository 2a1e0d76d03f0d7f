import { http, reply } from "../http";
import type { NewGame } from "../messages";

/** Starts a game of Solitaire, and goes to its table. */
export async function startGame(body: NewGame): Promise<void> {
  const game = await reply(http.POST("/api/games", { body }));
  location.hash = `#/game/${game.id}`;
}
