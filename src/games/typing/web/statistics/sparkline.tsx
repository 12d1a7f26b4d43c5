const [width, height, margin] = [60, 20, 2];

/** The shape of a change, without a scale. A few words a minute stay nearly flat. */
export function Sparkline({ speeds }: { speeds: readonly number[] }) {
  const [least, most] = [Math.min(...speeds), Math.max(...speeds)];
  const range = Math.max(most - least, most / 4, 1);
  const yOf = (speed: number) =>
    height / 2 - ((speed - (least + most) / 2) / range) * (height - 2 * margin);
  const shown = speeds.length > 1 ? speeds : [most, most];
  const points = shown.map(
    (speed, index) => `${(index * width) / (shown.length - 1)},${yOf(speed)}`,
  );
  return (
    <svg
      class="typing-sparkline"
      viewBox={`0 0 ${width} ${height}`}
      preserveAspectRatio="none"
      aria-hidden="true"
    >
      <polyline points={points.join(" ")} />
    </svg>
  );
}

/** Such as `+12`, from the first speed to the last. */
export function Change({ speeds }: { speeds: readonly number[] }) {
  const change = Math.round(speeds.at(-1) ?? 0) - Math.round(speeds[0] ?? 0);
  if (change === 0) return null;
  return (
    <span class={change > 0 ? "typing-gain" : "typing-loss"}>
      {change > 0 ? `+${change}` : `−${-change}`}
    </span>
  );
}
