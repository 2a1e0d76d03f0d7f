import type { Component } from "svelte";

/** What a folder's `page.ts` says, to have an address, a link in the header or a tile on the first page. */
export interface Page {
  /** The page is at #/path, and is given the rest of the address as `args`. */
  path: string;
  load: () => Promise<{ default: Component<{ args: string[] }> }>;
  /** Under the hall's header, and not the whole window. */
  inHall: boolean;
  nav?: string;
  tile?: Component;
  order: number;
  /** Open to a visitor without the host's rights. */
  forGuests?: boolean;
}

const found = import.meta.glob<Page>("./**/page.ts", { eager: true, import: "default" });

export const pages = Object.values(found).sort((one, other) => one.order - other.order);
