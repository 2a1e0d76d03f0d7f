import type { CardInfo } from "../messages.ts";
import { CREATURES, FIXTURES, MOODS, NAMES, THINGS, TYPES } from "./emblem-words.ts";

export type Fixture = (typeof FIXTURES)[number];
export const EMBLEM_FOLDER = "assets/emblems";

function table(lines: string): Map<string, string[]> {
  return new Map(
    lines
      .trim()
      .split("\n")
      .flatMap((line) => {
        const [words = "", icons = ""] = line.split(": ");
        return words.split(" ").map((word) => [word, icons.split(" ")] as const);
      }),
  );
}

const names = table(NAMES);
const creatures = table(CREATURES);
const things = table(THINGS);
const moods = table(MOODS);
const types = table(TYPES);

export function everyEmblem(): string[] {
  return [
    ...new Set([
      ...FIXTURES,
      ...[names, creatures, things, moods, types].flatMap((icons) => [...icons.values()].flat()),
    ]),
  ];
}

/** The name's words, the one that it is about first: "Dragon" in "Red Dragon", but "Knight" in "Knight of Dragons". */
function clues(name: string): string[] {
  const phrases = name.toLowerCase().split(/ of | the |, | - /);
  return phrases.flatMap((phrase) => (phrase.match(/[a-z]{2,}/g) ?? []).reverse());
}

function lookUp(icons: Map<string, string[]>, words: string[]): string[] | undefined {
  for (const word of words) {
    const found = icons.get(word) ?? icons.get(word.replace(/s$/, ""));
    if (found) return found;
  }
  // Names run words together: "Stormhawk".
  for (const [ending, found] of icons) {
    if (ending.length > 3 && words.some((word) => word.endsWith(ending))) return found;
  }
}

function choose(card: CardInfo): string {
  const words = clues(card.name);
  const monster = card.kinds.includes("monster");
  const sorts = monster
    ? [card.monster_type?.toLowerCase().replace(" ", "-") ?? "", "monster"]
    : [...card.kinds.filter((kind) => kind !== "spell" && kind !== "trap"), ...card.kinds];
  const icons =
    names.get(card.name.toLowerCase().replace(/[^a-z0-9]+/g, "-")) ??
    (monster ? [creatures, things] : [things, moods, creatures]).map((icons) => lookUp(icons, words)).find(Boolean) ??
    sorts.map((sort) => types.get(sort)).find(Boolean) ??
    [];
  const hash = [...card.name].reduce((sum, letter) => (sum * 31 + letter.charCodeAt(0)) % 65521, 7);
  return icons[hash % icons.length] ?? "sparkles";
}

const chosen = new Map<string, string>();

export function emblemUrl(name: string): string {
  return `url("/${EMBLEM_FOLDER}/${name}.svg")`;
}

export function emblemOf(card: CardInfo): string {
  const name = chosen.get(card.key) ?? choose(card);
  chosen.set(card.key, name);
  return emblemUrl(name);
}
