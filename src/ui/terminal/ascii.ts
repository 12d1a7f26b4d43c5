const standIns: readonly (readonly [art: string, ascii: string])[] = [
  ["─━╌┄╴╶–—", "-"],
  ["═", "="],
  ["│┃║╎┆╵╷▌▐", "|"],
  ["┌┐└┘╭╮╰╯├┤┬┴┼┏┓┗┛┣┫┳┻╋╔╗╚╝╠╣╦╩╬", "+"],
  ["╱", "/"],
  ["╲", "\\"],
  ["█▓■▇▆", "#"],
  ["▒░", ":"],
  ["▀", '"'],
  ["▄▅", "="],
  ["▂▃", "-"],
  ["▁", "_"],
  ["·…", "."],
  ["•●◆", "*"],
  ["○", "o"],
  ["×╳", "x"],
  ["←‹◂◄«↵", "<"],
  ["→›▸►»", ">"],
  ["↑▲", "^"],
  ["↓▼", "v"],
];

const asciiFor = new Map(
  standIns.flatMap(([art, ascii]) => art.split("").map((glyph) => [glyph, ascii] as const)),
);

/** The ASCII stand-in for a character of our art. Any other character stays as it is. */
export function asciiGlyph(glyph: string): string {
  return asciiFor.get(glyph) ?? glyph;
}
