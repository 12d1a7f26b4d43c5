// Text that is all ASCII is read sooner, and takes half the memory.

/** The bundler leaves a few characters unescaped, such as those in a tagged template. */
export function inAscii(code) {
  const escaped = (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`;
  return code.replace(/[\u0080-\uffff]/g, escaped);
}

export function stylesInAscii(rules) {
  const escaped = (character) => `\\${character.codePointAt(0).toString(16)} `;
  return rules.replace(/\P{ASCII}/gu, escaped);
}
