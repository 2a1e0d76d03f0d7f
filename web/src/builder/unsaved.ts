// Unsaved work outlives a reload or a stray Back, for as long as its tab is open.

export function keep<Work>(address: string, unsaved: Work | null): void {
  try {
    if (unsaved) sessionStorage.setItem(address, JSON.stringify(unsaved));
    else sessionStorage.removeItem(address);
  } catch {
    // A browser that forbids storage still edits; it only forgets.
  }
}

export function kept<Work>(address: string): Work | null {
  try {
    return JSON.parse(sessionStorage.getItem(address) ?? "null");
  } catch {
    return null;
  }
}
