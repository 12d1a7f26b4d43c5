export function clamp(value: number, least: number, most: number): number {
  return Math.max(least, Math.min(most, value));
}

export function sum(values: readonly number[]): number {
  return values.reduce((total, value) => total + value, 0);
}

/** The mean, or 0 of nothing. */
export function mean(values: readonly number[]): number {
  return values.length === 0 ? 0 : sum(values) / values.length;
}

/** Rounds to two decimals. A figure that could not be computed is 0. */
export function roundFigure(value: number): number {
  // Adding 0 turns -0 into 0.
  return Number.isFinite(value) ? Math.round((value + Number.EPSILON) * 100) / 100 + 0 : 0;
}
