import { ask } from "../api";
import type { CardInfo, Design, Visitor } from "../messages";

export function designOf(card: CardInfo): Design {
  const { name, kinds, text, attribute, monster_type, size, atk, defense, scale, pendulum_text, arrows } = card;
  return { name, kinds, text, attribute, monster_type, size, atk, defense, scale, pendulum_text, arrows };
}

/** Where the Forge opens this card, if there is anything to do with it there. A custom card may be a friend's. */
export function forgeAddress(card: CardInfo): string | null {
  if (card.origin === "custom")
    return `#/forge/card/${card.passcode}/${encodeURIComponent(JSON.stringify(designOf(card)))}`;
  return card.passcode && (card.origin === "reworded" || !card.automatic) ? `#/forge/reword/${card.passcode}` : null;
}

let visitor: Promise<boolean> | undefined;

/** The Forge is the host's alone. */
export function isHost(): Promise<boolean> {
  return (visitor ??= ask<Visitor>("GET", "visitor").then(
    ({ host }) => host,
    () => false,
  ));
}
