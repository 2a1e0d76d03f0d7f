import type { CardInfo, Setting, Sheet, SheetLine } from "../messages";

export const keyOf = (line: SheetLine) => `${line.passcode || line.name}/${line.side}`;

export function cardsOf(sheets: (Sheet | null)[], known: Map<number, CardInfo>): CardInfo[] {
  const passcodes = new Set(sheets.flatMap((sheet) => sheet?.lines.map((line) => line.passcode) ?? []));
  return [...passcodes].flatMap((passcode) => known.get(passcode) ?? []);
}

/** A card that is on the sheet keeps its words; `unworded` names those that came with others. */
export function withAdded(sheet: Sheet, added: SheetLine[]): { lines: SheetLine[]; unworded: string[] } {
  const merged = new Map(sheet.lines.map((line) => [keyOf(line), line]));
  const words = new Map(sheet.lines.map((line) => [line.passcode, line.writing]));
  const unworded = new Set<string>();
  for (const line of added) {
    const copies = sheet.use === "cube" ? 1 : line.copies + (merged.get(keyOf(line))?.copies ?? 0);
    const had = words.get(line.passcode);
    const isCustom = line.writing !== null && "name" in line.writing;
    const writing = had === undefined || isCustom ? line.writing : had;
    if (line.writing && JSON.stringify(writing) !== JSON.stringify(line.writing)) unworded.add(line.name);
    merged.set(keyOf(line), { ...line, copies, writing });
  }
  return { lines: [...merged.values()], unworded: [...unworded] };
}

/** Each of these settings that the others have otherwise, in words. */
export function settingsApart(all: Setting[], these: Sheet["settings"], others: Sheet["settings"]): string {
  const apart = all.flatMap(({ key, label, choices, default: usual }) => {
    const [value, other] = [these, others].map((settings) => ({ [key]: usual, ...settings })[key]);
    const word = choices.find((choice) => choice.value === value)?.label ?? (value || "None");
    return value === other ? [] : `${label}: ${word}`;
  });
  return apart.join("; ");
}
