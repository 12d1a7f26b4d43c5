// A picture for each card, 160 by 110. Its middle square also serves as a small sign.

import type { ComponentChildren } from "preact";

const ink = "#2a2520";
const gold = "#ffc933";
const red = "#ee5a4f";
const white = "#fff";

interface Placed {
  /** An SVG transform. */
  readonly at: string;
}

function Tile({ at, letter, fill = white }: Placed & { letter?: string; fill?: string }) {
  return (
    <g transform={at}>
      <rect x="-12" y="-12" width="24" height="24" rx="6" fill={fill} />
      <text y="5.5">{letter}</text>
    </g>
  );
}

function Hero({ at }: Placed) {
  return (
    <g transform={at}>
      <g fill={gold}>
        <circle cx="-9" cy="-10" r="6.5" />
        <circle cx="9" cy="-10" r="6.5" />
        <ellipse cy="1" rx="13" ry="12" />
      </g>
      <path d="M-10-12h0M10-12h0" stroke="#ff9ab0" stroke-width="5" />
      <path d="M-4-2v1M5-2v1M.5 3.5h0" stroke-width="3" />
      <path d="M-3 7q3.5 3 7 0M-10 4l-7 1M11 4l7 1" stroke-width="1.2" />
    </g>
  );
}

function Hunter({ at, fill }: Placed & { fill: string }) {
  return (
    <g transform={at}>
      <path d="M-12-14l7 5h10l7-5v18q0 8-12 8t-12-8z" fill={fill} />
      <path d="M-4-1h0M6-1h0" stroke={white} stroke-width="8" />
      <path d="M-2.5-1h0M7.5-1h0" stroke-width="3.5" />
      <path d="M-2 7h6" />
    </g>
  );
}

function MemoryCard({
  at,
  fill,
  children,
}: Placed & { fill: string; children: ComponentChildren }) {
  return (
    <g transform={at}>
      <rect x="-20" y="-27" width="40" height="54" rx="7" fill={fill} />
      {children}
    </g>
  );
}

const star = "M0-13l4 8.5 9 1-6.7 6.3 1.8 9.2L0 7.5-8 12l1.7-9.2L-13-3.5l9-1z";
const starCard = (at: string) => (
  <MemoryCard at={at} fill={white}>
    <path d={star} fill={gold} />
  </MemoryCard>
);

const typing = (
  <>
    <rect x="22" y="52" width="116" height="46" rx="9" fill="#3f7fe0" />
    <g stroke={white} stroke-width="8" stroke-linecap="butt" stroke-dasharray="9 3">
      <path d="M28 63h105M34 75h93M28 87h21M112 87h21" />
      <path d="M52 87h57" stroke-dasharray="none" />
      <path d="M70 75h9" stroke={gold} />
    </g>
    <Tile at="translate(49 31) rotate(-12)" letter="a" />
    <Tile at="translate(80 25) scale(1.15)" letter="b" fill={gold} />
    <Tile at="translate(111 31) rotate(12)" letter="c" />
  </>
);

const hangman = (
  <>
    <path d="M40 70h28M54 70V12h42M54 28l16-16" stroke="#8a4a1c" stroke-width="5" />
    <path d="M94 14v7M94 41v15l-7 11M94 56l7 11M83 51l11-6 12-5" stroke-width="2.5" />
    <circle cx="94" cy="31" r="10" fill={white} />
    <path d="M90.5 29v1M97.5 29v1M90 34q4 3.5 8 0" />
    <Tile at="translate(38 89)" letter="P" />
    <Tile at="translate(66 89)" letter="L" />
    <Tile at="translate(94 89)" fill={gold} letter="?" />
    <Tile at="translate(122 89)" letter="Y" />
  </>
);

const memory = (
  <>
    <MemoryCard at="translate(40 60) rotate(-14)" fill="#7d4bd1">
      <path d="M0-14l10 14-10 14-10-14zM0 0h0" stroke={white} stroke-width="2.5" />
    </MemoryCard>
    {starCard("translate(120 60) rotate(14)")}
    {starCard("translate(80 54) scale(1.15)")}
    <path d="M112 12v8M108 16h8M139 22v6M136 25h6M45 14v6M42 17h6" stroke={white} />
  </>
);

const chase = (
  <>
    <path
      d="M0 22h160M16 55h144M0 88h160"
      stroke="#93dba7"
      stroke-width="33"
      stroke-dasharray="32"
      stroke-linecap="butt"
      stroke-dashoffset="16"
    />
    <g transform="translate(33 70) rotate(8) scale(1.3)">
      <path d="M-12-16l8 7h8l8-7 3 18L0 14-15 2z" fill="#ff8a3d" />
      <path d="M-15 2Q-5 1 0 11 5 1 15 2L0 14z" fill={white} stroke-width="1.5" />
      <path d="M-5-2v1M6-2v1M0 12h0" stroke-width="3.2" />
    </g>
    <path d="M42 38h12M47 31h9" stroke={white} stroke-width="3" />
    <Hero at="translate(80 55) rotate(-8) scale(1.35)" />
    <g transform="translate(127 42) rotate(10)">
      <path d="M-4-18v10a13 13 0 1 0 8 0v-10z" fill={white} />
      <path d="M-12.7 3a13 13 0 1 0 25.4 0q-6-4-12.7 0t-12.7 0z" fill="#a56bf0" />
      <rect x="-6" y="-23" width="12" height="6" rx="2" fill="#c98a4b" />
    </g>
  </>
);

const maze = (
  <>
    <path
      d="M12 98V12h52v24H40M148 12v86H96V74h24M88 12h36v24H96M40 98V74h28"
      stroke="#ff8fc0"
      stroke-width="6"
    />
    <path
      d="M104 55h34M134 42V20M82 78v24M26 72v24M26 24h30"
      stroke="#ffe9b0"
      stroke-width="4"
      stroke-dasharray="0 11"
    />
    <circle cx="134" cy="84" r="5" fill="#ffe9b0" stroke="none" />
    <Hero at="translate(82 55) scale(1.05)" />
    <Hunter at="translate(46 56) scale(.9)" fill="#62d8dc" />
  </>
);

const walk = (
  <>
    <path d="M14 96h30V76H20V24h34v48h10" stroke={white} stroke-width="5" stroke-dasharray="0 9" />
    <path d="M112 50l-3-14M119 50l5-13" />
    <path d="M109 35h0M124 36h0" stroke-width="5" />
    <path d="M62 78q4-8 20-10l23-2q0-19 11-19t9 17q-2 14-17 14z" fill="#fff3cf" />
    <circle cx="86" cy="53" r="20" fill="#ff9a56" />
    <path d="M86 53a3 3 0 0 1 6 0 7 7 0 0 1-14 0 11 11 0 0 1 21-4M114 56v1M120 56v1M114 62q3 3 6 0" />
    <path d="M134 96v-8M129 96l-2-6M139 96l2-6M88 99v-6M93 99l2-5" stroke="#1b8a6b" />
  </>
);

const turnstile = (
  <>
    <path d="M28 98h104" />
    <path d="M86 60h42M86 60l24 26M86 60l22-22" stroke-width="9" />
    <path d="M86 60h42M86 60l24 26M86 60l22-22" stroke={white} stroke-width="5" />
    <path d="M48 98V50q0-10 10-10h18q10 0 10 10v48z" fill="#2aa3ab" />
    <circle cx="86" cy="60" r="7" fill={white} />
    <circle cx="65" cy="68" r="6" fill="#8bf0a8" />
    <path d="M60 50h12" stroke-width="3" />
    <circle cx="66" cy="22" r="11" fill={gold} />
    <path d="M66 17v10M49 14l-4-3M83 14l4-3" />
  </>
);

const machine = (
  <>
    <path
      d="M10 72h14m-5-5l5 5-5 5M50 57q4-14 14-19m-7-1l7 1-3 7M96 38q10 5 14 18m-6-4l6 4 3-7M103 82q-23 12-46 0m3 7l-3-7 8-1"
      stroke-width="2.5"
    />
    <circle cx="42" cy="72" r="15" fill={white} />
    <circle cx="80" cy="30" r="15" fill={gold} />
    <circle cx="119" cy="73" r="16" fill={white} />
    <circle cx="119" cy="73" r="11.5" />
    <text x="42" y="77.5">
      A
    </text>
    <text x="80" y="35.5">
      B
    </text>
    <text x="119" y="78.5">
      C
    </text>
  </>
);

const together = (
  <>
    <path d="M0 26h56M0 55h84M0 84h44" stroke={white} stroke-width="6" />
    <path d="M122 0v110M129 7v110" stroke-width="7" stroke-dasharray="7" stroke-linecap="butt" />
    <Hunter at="translate(66 27)" fill="#62d8dc" />
    <Hero at="translate(94 55)" />
    <Hunter at="translate(54 85)" fill={red} />
  </>
);

const teachers = (
  <>
    <g transform="rotate(-5 76 56)">
      <rect x="44" y="16" width="62" height="80" rx="7" fill={white} />
      <rect x="62" y="11" width="26" height="11" rx="4" fill="#3f7fe0" />
      <path d="M72 39h24M72 57h24M72 75h12" />
      <path d="M53 39l4 4 7-9M53 57l4 4 7-9M53 75l4 4 7-9" stroke="#1b9048" stroke-width="3.5" />
    </g>
    <path d="M110 72c-20-10-22 26-4 26h8c18 0 16-36-4-26z" fill={red} />
    <path d="M110 72q0-8 5-11" />
  </>
);

const pictures: Record<string, readonly [ground: string, drawing: ComponentChildren]> = {
  typing: ["#b3d3ff", typing],
  hangman: ["#ffcda3", hangman],
  memory: ["#d8c3ff", memory],
  chase: ["#abe8bb", chase],
  maze: ["#3b2560", maze],
  walk: ["#8fdcd0", walk],
  turnstile: ["#ffe699", turnstile],
  machine: ["#ffc4dc", machine],
  together: ["#b3d3ff", together],
  teachers: ["#ffe699", teachers],
};

/** It fills the box that its class gives it. A game that has no picture yet gets a plain one. */
export function CardPicture({ name, class: own = "game-sign" }: { name: string; class?: string }) {
  const [ground, drawing] = pictures[name] ?? [
    "#b3d3ff",
    <Hero key="" at="translate(80 55) scale(2)" />,
  ];
  return (
    <svg
      class={`card-picture ${own}`}
      style={{ background: ground }}
      viewBox="0 0 160 110"
      preserveAspectRatio="xMidYMid slice"
      aria-hidden="true"
    >
      <g fill="none" stroke={ink} stroke-width="2" stroke-linecap="round" stroke-linejoin="round">
        {drawing}
      </g>
    </svg>
  );
}
