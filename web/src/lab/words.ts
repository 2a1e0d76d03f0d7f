import type { Estimate } from "../messages";

export const LETTERS = "ABCD";
export const colourOf = (variant: number) => `var(--seat-${variant + 1})`;

const BOTS: Record<string, string> = { heuristic: "Heuristic", lookahead: "Look-ahead", random: "Random" };
export const botName = (bot: string) => `${BOTS[bot] ?? bot} bot`;

const LOSSES: Record<string, string> = {
  "life points": "Life Points ran out",
  "deck out": "No card left to draw",
  "horde deck out": "The Horde’s Deck ran out",
  "card effect": "A card’s effect",
};
export const lossName = (reason: string) => LOSSES[reason] ?? reason;

/** Never rounds a rare thing to never, or a usual one to always. */
export function percent(share: number): string {
  const whole = Math.round(share * 100);
  return whole === 0 && share > 0 ? "<1%" : whole === 100 && share < 1 ? ">99%" : `${whole}%`;
}

export function points(share: number): string {
  const whole = Math.round(share * 100);
  return whole < 0 ? `−${-whole}` : whole ? `+${whole}` : "0";
}

export const range = ({ low, high }: Estimate) => `${Math.round(low * 100)} to ${Math.round(high * 100)}%`;
export const pointRange = ({ low, high }: Estimate) => `${points(low)} to ${points(high)}`;

export function mood({ value }: Estimate): string {
  if (value > 0.9) return "A stroll";
  if (value > 0.65) return "The odds are with you";
  if (value > 0.35) return "A fair fight";
  return value > 0.1 ? "An uphill battle" : "A last stand";
}
