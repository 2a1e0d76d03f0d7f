import type { Fixture } from "../card/emblems";
import type { RunOffer, RunPlace, RunSummary } from "../messages";

export const FIGHTS = 9;

export const ACTS = [
  { number: "Act\u00a0I", name: "The Greenwood", tint: "wind" },
  { number: "Act\u00a0II", name: "The Drowned Road", tint: "water" },
  { number: "Act\u00a0III", name: "The Last Keep", tint: "fire" },
];

interface Scene {
  name: string;
  emblem: Fixture;
  tint: string;
  /** What is to be had there. */
  promise: string;
  leave: string;
  /** What meets the eye at a stop. */
  sight?: string;
}

export const SCENES: Record<RunOffer["kind"], Scene> = {
  spoils: {
    name: "Spoils",
    emblem: "broken-shield",
    tint: "divine",
    promise: "Add one card to your deck.",
    leave: "Take nothing",
  },
  hoard: {
    name: "Its hoard",
    emblem: "open-treasure-chest",
    tint: "dark",
    promise: "A keepsake holds for the rest of the run.",
    leave: "Leave it",
  },
  camp: {
    name: "Camp",
    emblem: "campfire",
    tint: "fire",
    promise: "Rest to win back LP, or leave a weak card behind.",
    sight: "Somebody has left a fire burning",
    leave: "Move on",
  },
  pedlar: {
    name: "Pedlar",
    emblem: "swap-bag",
    tint: "earth",
    promise: "Trade any card of yours for one of four fine ones.",
    sight: "“No coin, traveller. A card for a card.”",
    leave: "Move on",
  },
  shrine: {
    name: "Shrine",
    emblem: "star-altar",
    tint: "dark",
    promise: "Pay LP for one of two keepsakes.",
    sight: "The stone is warm, and it is hungry",
    leave: "Move on",
  },
  spring: {
    name: "Mirror Spring",
    emblem: "water-fountain",
    tint: "water",
    promise: "Pay a few LP to copy your best card, or take a drink.",
    sight: "Your reflection moves a moment late",
    leave: "Move on",
  },
};

const BANDS: Record<string, Fixture> = {
  Rabble: "crossed-swords",
  Stormcallers: "lightning-storm",
  Besiegers: "siege-tower",
  Shieldwall: "shield-echoes",
  Tricksters: "duality-mask",
  Giants: "ogre",
  Swarm: "minions",
};

export const sceneOf = ({ kind }: RunPlace) =>
  kind === "fight" || kind === "elite" || kind === "boss" ? undefined : SCENES[kind];

export const fixtureOf = (place: RunPlace) =>
  sceneOf(place)?.emblem ?? BANDS[place.foe?.band ?? ""] ?? "warlord-helmet";

export const nameOf = (place: RunPlace) => place.foe?.name ?? sceneOf(place)?.name ?? "";

export const dayOf = (date: string) =>
  new Date(`${date}T12:00`).toLocaleDateString("en", { day: "numeric", month: "long" });

export const titleOf = (run: RunSummary) => (run.daily ? `Daily run, ${dayOf(run.daily)}` : `Rank ${run.rank}`);

export const figure = (number: number) => number.toLocaleString("en");
