/** The entries of a typed list, without blank ones. */
export function linesOf(text: string, separator: string | RegExp = "\n"): string[] {
  return text
    .split(separator)
    .map((line) => line.trim())
    .filter(Boolean);
}
