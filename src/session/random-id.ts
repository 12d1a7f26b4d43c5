/** For a seed or a result: sixteen random letters and digits. Loading `crypto` would slow the first frame. */
export function randomId(): string {
  return Array.from({ length: 16 }, () => Math.floor(Math.random() * 36).toString(36)).join("");
}
