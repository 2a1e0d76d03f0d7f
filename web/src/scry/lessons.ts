import { LESSONS } from "../solitaire/lessons";
import type { Game } from "../table/game.svelte";
import { type Lessons, offered } from "../table/lessons";

const moving = (game: Game) => game.prompt?.kind === "move";
const scry = (game: Game) => game.scene?.scry;
const turn = (game: Game) => game.scene?.view.turn ?? 0;

/** How SCRY differs from the usual rules. Each waits for a question, since others cannot be kept waiting. */
export const SCRY_LESSONS: Lessons = {
  "scry-point": {
    title: "One card at a time",
    text: "Everyone shares the turn. Each action gives you one point: Summon, Set, play a Spell or attack once. You may Summon again next time round.",
    emblem: "card-draw",
    due: (game) => moving(game) && scry(game)?.point === true,
  },
  "scry-pass": {
    title: "Now pass",
    text: "Your point is spent. Traps, Quick-Plays, effects on the field and position changes are free. With nothing new to play, the table passes for you.",
    emblem: "hourglass",
    due: (game) => moving(game) && scry(game)?.point === false,
  },
  "scry-seal": {
    title: "The Seal of Orichalcos",
    text: "Any card may go in either row. Front-row monsters guard those behind them, but back-row monsters do not stop direct attacks.",
    emblem: "star-gate",
    due: (game) => moving(game) && scry(game)?.orichalcos === true,
  },
  "scry-phases": {
    title: "Your phase is your own",
    text: "Go to Battle when you like, while others still Summon. There is no way back. The turn ends once everyone has reached Main Phase 2.",
    emblem: "crossed-swords",
    due: (game) => offered(game, "battle") && scry(game)?.point === true,
  },
  "scry-attack": {
    title: "One attack an action",
    text: "Attack any opponent’s monster, or tap a player who has none. Your next monster attacks next time round.",
    emblem: "broadsword",
    due: (game) => offered(game, "attack"),
  },
  "scry-respond": {
    title: "Answer anyone, for free",
    text: "You may respond in anyone’s action, even to an attack on someone else. A Trap is live as soon as the action that Set it is over.",
    emblem: "sparkles",
    due: (game) => game.prompt?.kind === "chain",
  },
  "scry-goal": {
    title: "The most LP wins",
    text: "The game ends after the last turn, or as soon as anyone reaches 0. So finish a player off only while you lead.",
    emblem: "crown",
    due: (game) => moving(game) && scry(game)?.point === true,
  },
  "scry-rush": {
    title: "Empty your hand",
    text: "With fewer than three cards in the Draw Phase, you draw up to three. Playing cards out costs you little.",
    emblem: "card-draw",
    due: (game) => moving(game) && turn(game) > 1,
  },
  "scry-ally": {
    title: "Find an ally",
    text: "The handshake offers an alliance. Allies cannot attack each other, though only one of you can win.",
    emblem: "shaking-hands",
    due: (game) => offered(game, "ally") && turn(game) > 1,
  },
  tools: LESSONS.tools,
};

export const TEAM_LESSONS: Lessons = {
  team: {
    title: "Together against the Horde",
    text: "You each take a turn, then the Horde does. Clear its monsters, break its Shields, and land one last blow. You win together.",
    emblem: "shaking-hands",
    due: moving,
  },
  "team-field": {
    title: "Keep a monster out",
    text: "The Horde counts all your monsters as one field, and attacks directly anyone who has none. A player at 0 LP is out.",
    emblem: "minions",
    due: moving,
  },
  respond: LESSONS.respond,
  tools: LESSONS.tools,
  battle: LESSONS.battle,
  last: LESSONS.last,
};
