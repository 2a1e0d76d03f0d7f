import { createContext } from "svelte";
import type { RoomView } from "../messages";
import type { Sitting } from "../table/context.svelte";

const ORDINALS = ["1st", "2nd", "3rd", "4th", "5th", "6th"];

/** The players at a table of several: who they are, and how they stand. */
export class Company {
  constructor(
    private readonly sitting: Sitting,
    private readonly roomNow: () => RoomView | null,
  ) {}

  readonly room = $derived.by(() => this.roomNow());
  readonly #scene = $derived.by(() => this.sitting.game.scene);
  readonly scry = $derived(this.#scene?.scry ?? null);
  /** Every seat but the Horde's. */
  readonly players = $derived(
    [...(this.#scene?.view.seats.keys() ?? [])].filter((seat) => seat !== this.#scene?.horde?.seat),
  );
  /** Nobody acts in SCRY's shared phases, or after the end. */
  readonly acting = $derived.by(() =>
    this.scry?.in_actions === false || this.sitting.game.result ? null : (this.#scene?.view.acting ?? null),
  );
  /** Best first. */
  readonly ranking = $derived(
    this.players.toSorted((a, b) => this.rank(a) - this.rank(b) || this.#side(a) - this.#side(b)),
  );
  readonly alliances = $derived(
    this.players.flatMap((seat) => {
      const ally = this.ally(seat);
      return ally !== null && seat < ally ? [[seat, ally] as const] : [];
    }),
  );

  /** The players in seat order, starting with this one. */
  from(first: number): number[] {
    return [...this.players.filter((seat) => seat >= first), ...this.players.filter((seat) => seat < first)];
  }

  lp(seat: number): number {
    return this.#scene?.view.seats[seat]?.lp ?? 0;
  }

  rank(seat: number): number {
    return this.scry?.ranks[seat] ?? 0;
  }

  ordinal(seat: number): string {
    return ORDINALS[this.rank(seat) - 1] ?? "";
  }

  /** While all are level, nobody leads. */
  leads(seat: number): boolean {
    return this.rank(seat) === 1 && this.players.some((other) => this.rank(other) > 1);
  }

  ally(seat: number): number | null {
    return this.scry?.allies[seat] ?? null;
  }

  isOut(seat: number): boolean {
    return this.#scene?.horde?.out.includes(seat) ?? false;
  }

  /** Who plays this seat, unless it is a person who is here. */
  presence(seat: number): { word: string; meaning: string; bot: boolean } | null {
    if (this.sitting.game.latest?.conceded.includes(seat) && !this.isOut(seat))
      return { word: "Conceded", meaning: "They have conceded, and a bot plays on", bot: true };
    const sitter = this.room?.seats[seat];
    const { seated, viewer } = this.sitting.game;
    // With no room, there is nobody else to play it.
    if (sitter ? sitter.kind === "bot" : seated && seat !== viewer)
      return { word: "Bot", meaning: "A bot plays this seat", bot: true };
    if (!sitter) return null;
    if (sitter.stood_in) return { word: "Stand-in", meaning: `A bot plays for ${sitter.name}`, bot: true };
    if (sitter.kind === "open") return { word: "Free", meaning: "This seat waits for someone to take it", bot: false };
    return sitter.present ? null : { word: "Away", meaning: `${sitter.name} is away`, bot: false };
  }

  #side(seat: number): number {
    return this.scry?.teams ? Math.min(seat, this.ally(seat) ?? seat) : seat;
  }
}

export const [useCompany, setCompany] = createContext<Company>();

export type Rematch = (kind: "rematch" | "easier" | "harder") => void;
