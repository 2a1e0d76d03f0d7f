import { http, reply, upload } from "../http";
import type { CardSearch, EditedSheet, GenerateHorde, ListUse, Sheet, SheetLine } from "../messages";

const list = (list_id: string) => ({ params: { path: { list_id } } });

export const builder = {
  overview: () => reply(http.GET("/api/builder")),
  open: (use: ListUse, list_id: string) =>
    reply(http.GET("/api/builder/lists/{use}/{list_id}", { params: { path: { use, list_id } } })),
  read: (use: ListUse, name: string, bytes: Blob) =>
    reply(http.POST("/api/builder/read", { params: { query: { use, name } }, ...upload(bytes) })),
  refresh: (body: EditedSheet) => reply(http.POST("/api/builder/refresh", { body })),
  save: (body: EditedSheet) => reply(http.POST("/api/builder/lists", { body })),
  delete: (id: string) => http.DELETE("/api/builder/lists/{list_id}", list(id)),
  restore: (id: string) => http.POST("/api/builder/deleted/{list_id}", list(id)),
  erase: (id: string) => http.DELETE("/api/builder/deleted/{list_id}", list(id)),
  card: (body: SheetLine) => reply(http.POST("/api/builder/card", { body })),
  search: (body: CardSearch) => reply(http.POST("/api/builder/search", { body })),
  generate: (body: GenerateHorde) => reply(http.POST("/api/builder/generate", { body })),
  review: (sheet: Sheet, against: string | null) =>
    reply(http.POST("/api/builder/review", { body: { sheet, against } })),
  share: (body: Sheet) => reply(http.POST("/api/builder/share", { body })),
};
