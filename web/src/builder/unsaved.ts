// Unsaved work outlives a reload or a stray Back, for as long as its tab is open.
import type { OpenedSheet } from "../messages";

type Unsaved = Omit<OpenedSheet, "notes">;

export function keep(address: string, unsaved: Unsaved | null): void {
  try {
    if (unsaved) sessionStorage.setItem(address, JSON.stringify(unsaved));
    else sessionStorage.removeItem(address);
  } catch {
    // A browser that forbids storage still edits; it only forgets.
  }
}

export function kept(address: string): Unsaved | null {
  try {
    return JSON.parse(sessionStorage.getItem(address) ?? "null");
  } catch {
    return null;
  }
}
