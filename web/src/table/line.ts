import type { Refusal, ToServer, Update } from "../messages";

/** What a table needs of the world: a socket, a room's share of one, or a replay. */
export interface Line {
  send(message: ToServer): void;
  /** Replays every `Update` since the last that had `log` set, then passes on what comes. Returns how to stop. */
  listen(hear: (message: Update | Refusal) => void): () => void;
  /** Reactive: the table says so while the line is down. */
  readonly connected: boolean;
}
