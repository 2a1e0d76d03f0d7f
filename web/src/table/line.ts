import type { Refusal, ToServer, Update } from "../messages";

/** What a table needs of the world: a socket, a room's share of one, or a replay. */
export interface Line {
  send(message: ToServer): void;
  /** Replays every `Update` since the last that had `log` set, then passes on what comes. Returns how to stop. */
  listen(hear: (message: Update | Refusal) => void): () => void;
  /** Reactive: the table says so while the line is down. */
  readonly connected: boolean;
}

/** For a line that is no game's socket: the parts of an update that it has nothing to say of. */
export const UNEVENTFUL = {
  type: "update",
  preferences: {
    type: "preferences",
    respond: "auto",
    hold: false,
    passing: false,
    own_cards: false,
    every_placing: false,
    every_pass: false,
    every_rush: false,
  },
  has_assisted: false,
  notice: null,
  flash: null,
  bluff: null,
  waiting: null,
  undo: null,
  hint: null,
  fault: null,
  intent: null,
  conceded: [],
  muted: 0,
} satisfies Partial<Update>;
