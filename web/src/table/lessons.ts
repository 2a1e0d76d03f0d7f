import type { Fixture } from "../card/emblems";
import type { Game } from "./game.svelte";

export interface Lesson {
  title: string;
  text: string;
  emblem: Fixture;
  /** Whether this is the moment for it. */
  due: (game: Game) => boolean;
}

/** The first that is due, and not learnt yet, is taught. */
export type Lessons = Record<string, Lesson>;

export const offered = (game: Game, verb: string) =>
  game.prompt?.kind === "move" && game.prompt.choices.some((choice) => choice.verb === verb);
