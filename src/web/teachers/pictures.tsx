export function GridPicture() {
  const marks = ["✓✓✗✓", "✓✓✓✓", "✓✗✓✓"];
  return marks.flatMap((row, y) => [
    <path
      key={y}
      d={`M26 ${26 + y * 29}h${[34, 26, 38][y]}`}
      stroke="var(--edge)"
      stroke-width="7"
    />,
    ...[...row].map((mark, x) => (
      <g
        key={`${x} ${y}`}
        transform={`translate(${76 + x * 28} ${14 + y * 29})`}
        stroke={mark === "✓" ? "var(--good)" : "var(--bad)"}
      >
        <rect width="24" height="24" rx="7" fill="var(--card)" stroke="none" />
        <path d={mark === "✓" ? "m7 12.5 3.5 3.5 6.5-8" : "m8 8 8 8m0-8-8 8"} />
      </g>
    )),
  ]);
}

export function MachinePicture() {
  return (
    <>
      <circle cx="60" cy="62" r="21" fill="var(--card)" />
      <circle cx="150" cy="62" r="21" fill="var(--coin)" />
      <circle cx="150" cy="62" r="15" />
      <path d="M16 62h21m-7-6 7 6-7 6M78 49q27-18 53-1m-3-8 3 8-9 1M132 75q-27 18-53 1m3 8-3-8 9-1M141 42c-12-30 30-30 18-1m7-5-7 5-1-9" />
    </>
  );
}

export function TasksPicture() {
  return (
    <>
      <rect x="55" y="12" width="100" height="86" rx="10" fill="var(--card)" />
      {[32, 55, 78].map((y, at) => (
        <g key={y}>
          <circle
            cx="76"
            cy={y}
            r="8"
            fill={at < 2 ? "var(--good)" : "none"}
            stroke={at < 2 ? "none" : "var(--edge)"}
          />
          {at < 2 && <path d={`m72 ${y} 3 3 5-6`} stroke="var(--card)" />}
          <path d={`M95 ${y}h${[44, 30, 38][at]}`} stroke="var(--edge)" stroke-width="6" />
        </g>
      ))}
    </>
  );
}

export function PapersPicture() {
  return (
    <>
      <rect x="66" y="12" width="92" height="74" rx="10" fill="var(--card)" />
      <rect x="52" y="24" width="92" height="74" rx="10" fill="var(--card)" />
      <circle cx="74" cy="56" r="9" />
      <circle cx="120" cy="56" r="9" fill="var(--coin)" />
      <path d="M84 56h25m-5-5 5 5-5 5" />
      <path d="m88 80 6 6 12-13" stroke="var(--good)" stroke-width="4" />
    </>
  );
}
