import type { Game } from "../table/game.svelte";
import { type Lessons, offered } from "../table/lessons";

const standing = (game: Game) => game.scene?.horde?.shields.filter((shield) => shield.state !== "broken").length;

export const LESSONS = {
  goal: {
    title: "Break every Shield",
    text: "Clear the Horde’s monsters, break its Shields, then land one last blow. Cards that glow can be played: pick a monster in your hand and Summon it.",
    emblem: "broken-shield",
    due: (game) => offered(game, "summon") && game.scene?.view.turn === 1,
  },
  end: {
    title: "Now end your turn",
    text: "You get one Normal Summon a turn, and nobody attacks on the first. Set any Traps, then end your turn. Undo takes a move back.",
    emblem: "card-draw",
    due: (game) => offered(game, "end") && !offered(game, "summon") && game.scene?.view.turn === 1,
  },
  swarm: {
    title: "The Horde Swarms",
    text: "When you have more monsters than it does, it turns up a card and Summons as many monsters as that card has stars.",
    emblem: "minions",
    due: (game) => game.beat?.kind === "swarm",
  },
  siege: {
    title: "The Horde Sieges",
    text: "Unless it is outnumbered, it Summons one monster, which takes a card for each star. Those of its Attribute add their ATK and DEF to it.",
    emblem: "siege-tower",
    due: (game) => game.beat?.kind === "siege",
  },
  storm: {
    title: "A Storm gathers",
    text: "With no room for a monster, the card becomes the Storm. Horde monsters of its Attribute gain its ATK and DEF until the next Storm.",
    emblem: "lightning-storm",
    due: (game) => game.beat?.kind === "storm",
  },
  respond: {
    title: "You can answer",
    text: "The game waits whenever one of your cards could respond. Use it, or keep it for a better moment with “Not now”.",
    emblem: "sparkles",
    due: (game) => game.prompt?.kind === "chain",
  },
  tools: {
    title: "An assisted card",
    text: "The table does not know this card’s effect yet. Read it, do what it says with the hand tools, then press Done.",
    emblem: "hand",
    due: (game) => game.prompt?.kind === "tools",
  },
  battle: {
    title: "Time to attack",
    text: "Press Battle, then pick your attacker and its target. The lit number is the one to beat. Once the Horde has no monsters, you can attack its Shields.",
    emblem: "crossed-swords",
    due: (game) => offered(game, "battle"),
  },
  shield: {
    title: "Will it break?",
    text: "A Shield breaks unless its ATK or its DEF is higher than your attacker’s ATK. If its ATK is higher, it destroys your attacker too.",
    emblem: "broken-shield",
    due: (game) => game.beat?.kind === "shield-turned",
  },
  held: {
    title: "It held",
    text: "This Shield stays face-up, so now you know the numbers to match. Come back with a stronger monster, or a boost.",
    emblem: "warlord-helmet",
    due: (game) => game.beat?.kind === "shield-held",
  },
  last: {
    title: "One blow left",
    text: "Every Shield is down. One more direct attack, with any monster, wins the game.",
    emblem: "laurels-trophy",
    due: (game) => game.prompt?.kind === "move" && standing(game) === 0,
  },
} satisfies Lessons;
