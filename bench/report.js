/** Prints one figure, and whether it is within its target if it has one. */
export function report(name, value, unit, { most, least, note = "" } = {}) {
  const figure = `${value.toFixed(value < 100 && !Number.isInteger(value) ? 2 : 0)}${unit}`;
  const missed = value > (most ?? Infinity) || value < (least ?? -Infinity);
  const bound = most === undefined ? `≥ ${least}` : `≤ ${most}`;
  const target = (most ?? least) === undefined ? "" : `${bound}${unit}${missed ? " MISSED" : ""}`;
  console.log(`  ${name.padEnd(47)}${figure.padEnd(11)}${target.padEnd(18)}${note}`.trimEnd());
}

export function reportRatio(name, { ratio, milliseconds }, most) {
  report(name, ratio, "×", { most, note: `${milliseconds.toFixed(1)} ms` });
}

export function remark(text) {
  console.log(`  ${text}`);
}
