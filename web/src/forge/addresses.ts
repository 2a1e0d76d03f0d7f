import { http, reply } from "../http";
import type { CardInfo, Design } from "../messages";

export function designOf(card: CardInfo): Design {
  const { name, kinds, text, attribute, monster_type, size, atk, defense, scale, pendulum_text, arrows } = card;
  return { name, kinds, text, attribute, monster_type, size, atk, defense, scale, pendulum_text, arrows };
}

export const addressOf = (card: CardInfo) => `#/forge/${card.origin === "custom" ? "card" : "reword"}/${card.passcode}`;

/** Where the Forge opens this card, if there is anything to do with it there. It may be a friend's, so its facts go along. */
export function forgeAddress(card: CardInfo): string | null {
  if (card.origin !== "printed") return `${addressOf(card)}/${encodeURIComponent(JSON.stringify(designOf(card)))}`;
  return card.passcode && !card.automatic ? addressOf(card) : null;
}

let visitor: Promise<boolean> | undefined;

/** The Forge is the host's alone. */
export function isHost(): Promise<boolean> {
  return (visitor ??= reply(http.GET("/api/visitor")).then(
    ({ host }) => host,
    () => false,
  ));
}
