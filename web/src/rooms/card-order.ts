import { isMonster } from "../card/facts";
import type { CardInfo } from "../messages";

export const GROUPS = ["Monsters", "Spells", "Traps"] as const;

export const groupOf = (card: CardInfo) =>
  isMonster(card) ? "Monsters" : card.kinds.includes("spell") ? "Spells" : "Traps";

/** Monsters by Level, then Spells, then Traps. */
export function sorted(cards: CardInfo[]): CardInfo[] {
  const place = (card: CardInfo) => GROUPS.indexOf(groupOf(card));
  return [...cards].sort((a, b) => place(a) - place(b) || a.size - b.size || a.name.localeCompare(b.name));
}

/** Each card once, in order, with its number of copies. */
export function tallied(cards: CardInfo[]): { card: CardInfo; copies: number }[] {
  return sorted([...new Set(cards)]).map((card) => ({ card, copies: cards.filter((copy) => copy === card).length }));
}
