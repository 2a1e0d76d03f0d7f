/** Null for anything but digits. Text fields with `inputmode` keep what was typed, where a number field drops it. */
export const wholeNumber = (typed: string): number | null => (/^\d{1,9}$/.test(typed.trim()) ? Number(typed) : null);
