import { ask, request } from "../api";
import type { CardInfo } from "../messages";
import type {
  CardSearch,
  EditedSheet,
  FoundCards,
  GenerateHorde,
  ListUse,
  OpenedSheet,
  RefreshedSheet,
  SavedSheet,
  SharedSheet,
  Sheet,
  SheetLine,
  SheetReview,
  BuilderOverview,
} from "../messages";

const safe = encodeURIComponent;

export const builder = {
  overview: () => ask<BuilderOverview>("GET", "builder"),
  open: (use: ListUse, id: string) => ask<OpenedSheet>("GET", `builder/lists/${use}/${safe(id)}`),
  read: (use: ListUse, name: string, bytes: Blob) =>
    ask<OpenedSheet>("POST", `builder/read?use=${use}&name=${safe(name)}`, bytes),
  refresh: (edit: EditedSheet) => ask<RefreshedSheet>("POST", "builder/refresh", edit),
  save: (edit: EditedSheet) => ask<SavedSheet>("POST", "builder/lists", edit),
  delete: (id: string) => request("DELETE", `builder/lists/${safe(id)}`),
  restore: (id: string) => request("POST", `builder/deleted/${safe(id)}`),
  erase: (id: string) => request("DELETE", `builder/deleted/${safe(id)}`),
  card: (line: SheetLine) => ask<CardInfo>("POST", "builder/card", line),
  search: (search: CardSearch) => ask<FoundCards>("POST", "builder/search", search),
  generate: (order: GenerateHorde) => ask<OpenedSheet>("POST", "builder/generate", order),
  review: (sheet: Sheet, against: string | null) => ask<SheetReview>("POST", "builder/review", { sheet, against }),
  share: (sheet: Sheet) => ask<SharedSheet>("POST", "builder/share", sheet),
};
