export const clamp = (n: number, low: number, high: number) => Math.max(low, Math.min(high, n));

/** A number with its noun, as in "1 file" and "1,200 files". */
export const counted = (count: number, noun: string) => `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;
