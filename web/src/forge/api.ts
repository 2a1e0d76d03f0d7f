import { http, reply } from "../http";
import type { ForgeWork } from "../messages";

const card = (passcode: number) => ({ params: { path: { passcode } } });

export const forge = {
  overview: () => reply(http.GET("/api/forge")),
  card: (passcode: number) => reply(http.GET("/api/forge/cards/{passcode}", card(passcode))),
  wordings: (passcode: number) => reply(http.GET("/api/forge/wordings/{passcode}", card(passcode))),
  dropWording: (passcode: number, list_id: string) =>
    http.DELETE("/api/forge/wordings/{passcode}/{list_id}", { params: { path: { passcode, list_id } } }),
  preview: (body: ForgeWork) => reply(http.POST("/api/forge/preview", { body })),
  save: (body: ForgeWork) => reply(http.POST("/api/forge/cards", { body })),
  delete: (passcode: number) => http.DELETE("/api/forge/cards/{passcode}", card(passcode)),
  restore: (passcode: number) => http.POST("/api/forge/deleted/{passcode}", card(passcode)),
  erase: (passcode: number) => http.DELETE("/api/forge/deleted/{passcode}", card(passcode)),
  practise: (body: ForgeWork, replaces: string | null) =>
    reply(http.POST("/api/forge/practice", { body, params: { query: { replaces } } })),
};
