import createClient from "openapi-fetch";
import type { paths, Refusal } from "./messages";

/** Every route of the server, typed by its OpenAPI schema. A call that fails throws an error that says why. */
export const http = createClient<paths>({
  bodySerializer: (body: unknown) => (body instanceof Blob ? body : JSON.stringify(body)),
});

http.use({
  async onResponse({ response }) {
    if (response.ok) return;
    const refusal: Partial<Refusal> = await response.json().catch(() => ({}));
    throw new Error(refusal.message ?? `Duelhall could not do that (error ${response.status}).`);
  },
  onError: () => new Error("Duelhall is not answering. Check that it is still running, then try again."),
});

/** The body of a call's reply. There is one, since every failure has been thrown. */
export const reply = async <Body>(call: Promise<{ data?: Body }>) => (await call).data as Body;

/** The options of a call that sends a file. */
export const upload = (body: Blob) => ({ body, headers: { "Content-Type": "application/octet-stream" } });

export const reasonOf = (error: unknown) => (error instanceof Error ? error.message : String(error));
