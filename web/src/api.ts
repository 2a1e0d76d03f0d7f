import type { CardInfo, GameSummary, NewGame, Refusal } from "./messages";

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

export const api = {
  search: (words: string) => ask<CardInfo[]>("GET", `cards?q=${encodeURIComponent(words)}`),
  newGame: (game: NewGame) => ask<GameSummary>("POST", "games", game),
};

export { reasonOf } from "./http";
