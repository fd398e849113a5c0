function letterWidth(letter: string): number {
  if (/[ .,/'ijlíIt-]/.test(letter)) return 0.3;
  if (/[mwMW]/.test(letter)) return 0.88;
  return /[A-Z&]/.test(letter) ? 0.7 : 0.57;
}

/** About how wide the bold face of the map and the tokens sets this text. */
export function textWidth(text: string, fontSize: number): number {
  return [...text].reduce((sum, letter) => sum + letterWidth(letter), 0) * fontSize;
}
