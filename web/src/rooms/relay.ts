import type { CardInfo, Refusal, Update } from "../messages";

type Listener = (message: Update | Refusal) => void;

/** Hands the game's messages on to the table, which is drawn only after the first of them have come. */
export class Relay {
  #listeners = new Set<Listener>();
  #backlog: Update[] = [];
  #cards = new Map<string, CardInfo>();
  #untold: CardInfo[] = [];

  listen(hear: Listener): () => void {
    this.#listeners.add(hear);
    for (const update of this.#backlog) hear(update);
    return () => this.#listeners.delete(hear);
  }

  /** The server describes a card once, so the table must be told of those that came with the draft. */
  learn(cards: CardInfo[]): void {
    for (const card of cards) this.#cards.set(card.key, card);
    this.#untold.push(...cards);
  }

  pass(message: Update | Refusal): void {
    if (message.type === "update") {
      this.learn(message.cards);
      message = { ...message, cards: message.log ? [...this.#cards.values()] : this.#untold };
      this.#untold = [];
      if (message.log) this.forget();
      this.#backlog.push(message);
    }
    for (const hear of this.#listeners) hear(message);
  }

  forget(): void {
    this.#backlog = [];
  }
}
