// What this browser keeps between visits: a name, and a token for each seat. Each has a key of its own, so that two
// tabs never write over each other's.

const NAME = "duelhall.name";
const seatKey = (room: string) => `duelhall.seat.${room}`;

/** Where storage is forbidden, a seat still lasts until the page is reloaded. */
const unstored = new Map<string, string>();

function recall(key: string): string | null {
  try {
    return localStorage.getItem(key) ?? unstored.get(key) ?? null;
  } catch {
    return unstored.get(key) ?? null;
  }
}

function keep(key: string, value: string): void {
  try {
    localStorage.setItem(key, value);
  } catch {
    unstored.set(key, value);
  }
}

export const tokenFor = (room: string) => recall(seatKey(room));
export const keepToken = (room: string, token: string) => keep(seatKey(room), token);
export const lastName = () => recall(NAME) ?? "";
export const keepName = (name: string) => keep(NAME, name);
