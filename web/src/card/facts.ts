import type { CardInfo, Kind, MonsterView } from "../messages";

const FRAMES: Kind[] = ["spell", "trap", "token", "link", "xyz", "synchro", "fusion", "ritual", "effect"];
const UNSAID: Kind[] = ["monster", "spell", "trap"];

/** The word that marks a card wherever it is shown. */
export const ORIGINS = { custom: "Custom", reworded: "Reworded" };

export const isMonster = (card: CardInfo) => card.kinds.includes("monster");
export const frameOf = (card: CardInfo) => FRAMES.find((kind) => card.kinds.includes(kind)) ?? "normal";
export const tintOf = (card: CardInfo) =>
  isMonster(card) ? (card.attribute?.toLowerCase() ?? "divine") : frameOf(card);
export const signed = (amount: number) => (amount < 0 ? `−${-amount}` : `+${amount}`);
export const count = (amount: number, thing: string) =>
  `${amount.toLocaleString("en")} ${thing}${amount === 1 ? "" : "s"}`;

export function sizeWord(card: CardInfo): string {
  return card.kinds.includes("link") ? "Link" : card.kinds.includes("xyz") ? "Rank" : "Level";
}

/** What a screen reader says of a card's face. */
export function spoken(card: CardInfo, now: MonsterView | null = null): string {
  const { size, attribute, atk, defense } = now ?? card;
  const facts =
    now || isMonster(card)
      ? [`${sizeWord(card)} ${size}`, attribute, `${atk ?? "?"} ATK`, defense !== null && `${defense} DEF`]
      : [typeLine(card)];
  const origin = card.origin !== "printed" && ORIGINS[card.origin];
  return [card.name, ...facts, origin, !card.automatic && "assisted"].filter(Boolean).join(", ");
}

/** "Dragon · Synchro · Effect", or "Quick-Play Spell". */
export function typeLine(card: CardInfo, monsterType = card.monster_type): string {
  const capital = (word: string) => word.replace(/\b\w/g, (letter) => letter.toUpperCase());
  const kinds = card.kinds.filter((kind) => !UNSAID.includes(kind)).map(capital);
  if (!isMonster(card)) return [...kinds, capital(frameOf(card))].join(" ");
  return [monsterType, ...kinds].filter(Boolean).join(" · ");
}
