export type Mood = "calm" | "glad" | "startled" | "cheering";

const ink = "#33384d";

/** Its feet stand at the origin. */
export function Penguin({ mood }: { mood: Mood }) {
  const isHappy = mood === "glad" || mood === "cheering";
  const wings =
    mood === "cheering" || mood === "startled"
      ? "M-24-48q-16-6-22-24M24-48q16-6 22-24"
      : "M-26-46q-11 9-11 25M26-46q11 9 11 25";
  return (
    <g class={`hangman-penguin ${mood}`} stroke-linecap="round">
      <path d={wings} fill="none" stroke={ink} stroke-width="11" />
      <path d="M0-88c22 0 29 22 31 48S20 0 0 0s-33-14-31-40 9-48 31-48z" fill={ink} />
      <path
        d="M0-68c6-12 22-8 21 8-1 8 3 14 3 26C24-14 14-5 0-5s-24-9-24-29c0-12 4-18 3-26-1-16 15-20 21-8z"
        fill="#fff"
      />
      <path d="M-19 0h11M8 0h11" stroke="#ff9436" stroke-width="8" />
      {isHappy ? (
        <path d="M-14-61q4-6 8 0M6-61q4-6 8 0" fill="none" stroke={ink} stroke-width="2.5" />
      ) : (
        <path d="M-9-62h0M11-62h0" stroke={ink} stroke-width={mood === "startled" ? 9 : 6.5} />
      )}
      <path d="M-15-53h0M16-53h0" stroke="#ffb9b0" stroke-width="7" />
      {mood !== "calm" && <ellipse cx="1" cy="-51" rx="4" ry="5" fill="#c23b31" />}
      <path d="M-6-56q7-5 14 0l-7 5z" fill="#ff9436" />
      <path d="M-26-43q26 11 52 0M-15-39l-3 17" fill="none" stroke="#2fa8a0" stroke-width="8" />
    </g>
  );
}
