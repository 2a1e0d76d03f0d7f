import type { CardInfo, DeckDetail, GameSummary, Home, NewGame, Outlook, Refusal, StoreStatus } from "./messages";

export async function request(
  method: string,
  path: string,
  body?: object,
  headers: Record<string, string> = {},
): Promise<Response> {
  const raw = body instanceof Blob;
  const reply = await fetch(`/api/${path}`, {
    method,
    headers: body ? { "Content-Type": raw ? "application/octet-stream" : "application/json", ...headers } : headers,
    body: raw ? body : JSON.stringify(body),
  }).catch(() => {
    throw new Error("Duelhall is not answering. Check that it is still running, then try again.");
  });
  if (reply.ok) return reply;
  const refusal: Partial<Refusal> = await reply.json().catch(() => ({}));
  throw new Error(refusal.message ?? `Duelhall could not do that (error ${reply.status}).`);
}

export async function ask<Reply>(
  method: string,
  path: string,
  body?: object,
  headers?: Record<string, string>,
): Promise<Reply> {
  return (await request(method, path, body, headers)).json();
}

const safe = encodeURIComponent;

export const api = {
  home: () => ask<Home>("GET", "home"),
  addDeck: (name: string, bytes: Blob) => ask<DeckDetail>("POST", `decks?name=${safe(name)}`, bytes),
  deck: (id: string) => ask<DeckDetail>("GET", `decks/${safe(id)}`),
  deleteDeck: (id: string) => request("DELETE", `decks/${safe(id)}`),
  search: (words: string) => ask<CardInfo[]>("GET", `cards?q=${safe(words)}`),
  names: (words: string) => ask<string[]>("GET", `names?q=${safe(words)}`),
  store: () => ask<StoreStatus>("GET", "store"),
  updateStore: () => ask<StoreStatus>("POST", "store/update"),
  importCards: (file: File) => ask<StoreStatus>("POST", `store/import?name=${safe(file.name)}`, file),
  outlook: (game: NewGame) => ask<Outlook>("POST", "outlook", game),
  newGame: (game: NewGame) => ask<GameSummary>("POST", "games", game),
  deleteGame: (id: string) => request("DELETE", `games/${safe(id)}`),
};

export const reasonOf = (error: unknown) => (error instanceof Error ? error.message : String(error));
