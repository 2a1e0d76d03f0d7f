import type { Attribute } from "../messages";
import type { ListUse } from "../messages";

export const TITLES: Record<ListUse, string> = { horde: "Horde", deck: "deck", cube: "cube", collection: "collection" };
export const ATTRIBUTES: Attribute[] = ["EARTH", "WATER", "FIRE", "WIND", "LIGHT", "DARK", "DIVINE"];

export const isUse = (word: string | undefined): word is ListUse => word !== undefined && Object.hasOwn(TITLES, word);
