import { http, reply } from "../http";
import type { NewCompanion } from "../messages";

/** Starts a companion game, and goes to it. */
export async function begin(body: NewCompanion): Promise<void> {
  const game = await reply(http.POST("/api/companion", { body }));
  location.hash = `#/companion/${game.id}`;
}
