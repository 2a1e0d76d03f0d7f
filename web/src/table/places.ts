import type { PieceView, Scene, SeatView } from "../messages";

export type PileName = "grave" | "banished" | "extra";
export type Row = "monsters" | "spells";
export const PILES: PileName[] = ["grave", "banished", "extra"];
export const FIELD_ZONE = 5;
export const MAIN_ZONES = [0, 1, 2, 3, 4];
export const EXTRA_MONSTER_ZONES = [5, 6] as const;

const OTHER_ROW = 10;

export const PHASES = {
  draw: "Draw",
  standby: "Standby",
  main1: "Main 1",
  battle: "Battle",
  main2: "Main 2",
  end: "End",
};

export const PLACE_NAMES: Record<string, string> = {
  hand: "Hand",
  monsters: "Monsters",
  spells: "Spells and Traps",
  grave: "GY",
  banished: "Banished",
  extra: "Extra Deck",
  deck: "Deck",
  materials: "Materials",
  aside: "Set aside",
};

export interface Whereabouts {
  piece: PieceView;
  seat: number;
  place: string;
  /** The monster that it lies under. */
  under?: string;
}

export function pileSize(seat: SeatView, pile: PileName | "deck"): number {
  return pile === "deck" ? seat.deck : pile === "extra" ? seat.extra_size : seat[pile].length;
}

/** Under the Seal of Orichalcos: what a card that belongs in the other row calls this zone. */
export function otherRow(row: Row, zone: number): { row: Row; zone: number } {
  return { row: row === "monsters" ? "spells" : "monsters", zone: zone + OTHER_ROW };
}

export function pieceAt(seat: SeatView | undefined, row: Row, zone: number): PieceView | undefined {
  const crossed = otherRow(row, zone);
  return (
    seat?.[row].find((piece) => piece.zone === zone) ?? seat?.[crossed.row].find((piece) => piece.zone === crossed.zone)
  );
}

/** Every piece in a scene, by id. */
export function locate({ view, horde }: Scene): Map<string, Whereabouts> {
  const found = new Map<string, Whereabouts>();
  const note = (piece: PieceView | null, seat: number, place: string, under?: string) => {
    if (!piece) return;
    found.set(piece.id, { piece, seat, place, under });
    for (const part of [...piece.materials, ...piece.attached]) note(part, seat, "materials", piece.id);
  };
  view.seats.forEach((cards, seat) => {
    for (const place of ["hand", "monsters", "spells", ...PILES] as const) {
      for (const piece of cards[place]) note(piece, seat, place);
    }
  });
  if (horde) {
    for (const shield of horde.shields) note(shield.piece, horde.seat, "shields");
    note(horde.swarm, horde.seat, "swarm");
    note(horde.storm, horde.seat, "storm");
  }
  return found;
}

export const pieceElement = (id: string | null | undefined) =>
  id ? document.querySelector<HTMLElement>(`[data-piece="${CSS.escape(id)}"]`) : null;
export const pileElement = (seat: number, pile: string) =>
  document.querySelector<HTMLElement>(`[data-pile="${seat} ${pile}"]`);
export const seatElement = (seat: number) => document.querySelector<HTMLElement>(`[data-seat="${seat}"]`);

export function centre(box: DOMRect): { x: number; y: number } {
  return { x: box.left + box.width / 2, y: box.top + box.height / 2 };
}
