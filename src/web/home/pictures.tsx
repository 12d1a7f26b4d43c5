// A picture for each card, 160 by 110. Its middle square also serves as a small sign.

import type { ComponentChildren } from "preact";
import { Hunter, Mouse, Potion } from "../../ui/web/field/characters.tsx";
import { Penguin } from "../../ui/web/penguin.tsx";
import { strokes } from "../../ui/web/snowman.ts";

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

/** One of the games' own characters, 32 wide about the origin. */
function Cast({ at, children }: Placed & { children: ComponentChildren }) {
  return (
    <g transform={at} stroke="none">
      <svg x="-16" y="-16" width="32" height="32" overflow="visible" aria-hidden="true">
        {children}
      </svg>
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
    <path d="M0 70q40-10 80-3t80-4v47H0z" fill="#f3f9ff" stroke="none" />
    <circle cx="22" cy="22" r="9" fill={gold} stroke="none" />
    <g transform="translate(32 -1) scale(.34)">
      {strokes.map(({ path, fill = "none", ink: line, width = 2.5 }) => (
        <path key={path} d={path} fill={fill} stroke={line} stroke-width={width} />
      ))}
    </g>
    <g transform="translate(54 74) scale(.52)" stroke="none">
      <Penguin mood="cheering" />
    </g>
    <Tile at="translate(38 91)" letter="s" />
    <Tile at="translate(66 91)" letter="n" />
    <Tile at="translate(94 91)" fill={gold} letter="?" />
    <Tile at="translate(122 91)" letter="w" />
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
    <Cast at="translate(32 68) rotate(8) scale(1.3)">
      <Hunter name="Fox" heading="right" />
    </Cast>
    <path d="M42 38h12M47 31h9" stroke={white} stroke-width="3" />
    <Cast at="translate(81 55) rotate(-8) scale(1.5)">
      <Mouse heading="right" />
    </Cast>
    <Cast at="translate(129 42) rotate(10) scale(1.4)">
      <Potion />
    </Cast>
  </>
);

const maze = (
  <>
    <path
      d="M12 98V12h52v24H40M148 12v86H96V74h24M88 12h36v24H96M40 98V74h28"
      stroke="#b58cf0"
      stroke-width="6"
    />
    <path
      d="M104 55h34M134 42V20M82 78v24M26 72v24M26 24h30"
      stroke="#ffe9b0"
      stroke-width="4"
      stroke-dasharray="0 11"
    />
    <Cast at="translate(134 83) scale(.62)">
      <Potion />
    </Cast>
    <Cast at="translate(82 55) scale(1.05)">
      <Mouse heading="right" mouthOpen />
    </Cast>
    <Cast at="translate(44 55) scale(.95)">
      <Hunter name="Hound" heading="right" />
    </Cast>
  </>
);

const walk = (
  <>
    <path
      d="M14 96h30V74H20V22h34v33h30"
      stroke="#0a6c74"
      stroke-width="5"
      stroke-dasharray="0 10"
    />
    <path d="M134 96v-8M129 96l-2-6M139 96l2-6M84 99v-6M89 99l2-5M134 22v-7" stroke="#1b8a6b" />
    <Cast at="translate(104 54) rotate(6) scale(1.6)">
      <Mouse heading="right" />
    </Cast>
  </>
);

const turnstile = (
  <>
    <path d="M14 98h132" />
    <ellipse cx="36" cy="82" rx="12" ry="15" fill={gold} stroke-width="1.4" />
    <Cast at="translate(36 57) scale(1.25)">
      <Mouse heading="right" />
    </Cast>
    <path d="M90 98V48q0-10 10-10h16q10 0 10 10v50z" fill="#aebdd0" />
    <path d="M92 70H64M92 70l14 20M92 70l12-16" stroke-width="8" />
    <path d="M92 70H64M92 70l14 20M92 70l12-16" stroke={white} stroke-width="4" />
    <circle cx="92" cy="70" r="6" fill={white} />
    <circle cx="116" cy="52" r="5" fill="#8bf0a8" />
    <circle cx="108" cy="20" r="11" fill={gold} />
    <path d="M108 15v10M91 12l-4-3M125 12l4-3" />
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
    <Cast at="translate(66 26)">
      <Hunter name="Stoat" heading="right" />
    </Cast>
    <Cast at="translate(94 55) scale(1.1)">
      <Mouse heading="right" />
    </Cast>
    <Cast at="translate(54 85)">
      <Hunter name="Fox" heading="right" />
    </Cast>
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
  typing: ["#ffcda3", typing],
  hangman: ["#a9dcff", hangman],
  memory: ["#d8c3ff", memory],
  chase: ["#abe8bb", chase],
  maze: ["#1d1640", maze],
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
    <Cast key="" at="translate(80 55) scale(2)">
      <Mouse />
    </Cast>,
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
