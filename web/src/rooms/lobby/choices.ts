/** A dial's usual values, and the present one if it is not among them. */
export function including(present: number | null, usual: number[]): number[] {
  return [...new Set(present === null ? usual : [...usual, present])].sort((a, b) => a - b);
}

export const between = (least: number, most: number) => Array.from({ length: most - least + 1 }, (_, i) => least + i);
