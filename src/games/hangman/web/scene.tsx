import { Heart } from "lucide-preact";
import { useMemo } from "preact/hooks";
import { count } from "../../../text/phrases.ts";
import { type Mood, Penguin } from "../../../ui/web/penguin.tsx";
import { strokes, strokesAfter } from "../../../ui/web/snowman.ts";
import type { GuessingModel } from "../controls/model.ts";

const mostHearts = 10;

/** Each tree's place and size. The outer ones show only where the scene is wide. */
const trees = [
  [-130, 186, 1.1],
  [-50, 180, 0.8],
  [14, 172, 1],
  [128, 170, 0.6],
  [322, 180, 1.15],
  [385, 176, 0.75],
  [470, 186, 1],
];

const landscape = (
  <>
    <circle class="hangman-sun" cx="48" cy="58" r="21" />
    <path
      class="hangman-clouds"
      d="M92 44h38M104 36h14M268 22h44M280 13h18M-90 70h50M-76 60h20M390 64h46M402 55h20M190-40h50M204-50h22"
    />
    <path
      class="hangman-hills"
      d="M-900 160H-300q150-30 240 8 90-36 190-2 110-30 200 4 120-30 290-6H1200V300H-900z"
    />
    {trees.map(([x, y, size]) => (
      <path
        key={x}
        class="hangman-tree"
        transform={`translate(${x} ${y}) scale(${size})`}
        d="M0-52l13 19H7l12 17h-8L22 0h-44l11-16h-8l12-17h-6z"
      />
    ))}
    <path class="hangman-ground" d="M-900 204H-200q180-16 340-4t360-4H1200V300H-900z" />
  </>
);

function Snowman({ misses, tries }: { misses: number; tries: number }) {
  const [before, drawn] = [strokesAfter(misses - 1, tries), strokesAfter(misses, tries)];
  return (
    <g stroke-linecap="round" stroke-linejoin="round">
      <path
        class="hangman-outline"
        d="M183 146a42 42 0 1 0 50 0 32 32 0 0 0-9-48 26 26 0 1 0-32 0 32 32 0 0 0-9 48z"
      />
      {strokes.slice(0, drawn).map(({ path, fill = "none", ink, width = 2.5 }, index) => (
        <path
          key={path}
          class={index >= before ? "hangman-stroke" : undefined}
          d={path}
          pathLength={1}
          fill={fill}
          stroke={ink}
          stroke-width={width}
        />
      ))}
    </g>
  );
}

function moodOf({ view, latest }: GuessingModel): Mood {
  if (view.state === "won") return "cheering";
  if (!latest || view.state === "lost") return "calm";
  return latest.type === "hit" ? "glad" : "startled";
}

function Tries({ triesLeft, tries }: GuessingModel["view"]) {
  const hearts = tries > mostHearts ? 1 : tries;
  return (
    <p class="hangman-tries">
      {Array.from({ length: hearts }, (_, index) => (
        <Heart key={index} size="1.1em" class={index < triesLeft ? "full" : undefined} />
      ))}
      <span class={hearts === tries ? "unseen" : undefined}>
        {count(triesLeft, "try", "tries")} left
      </span>
    </p>
  );
}

/** A snowman that each miss adds to, and a penguin that hopes to find the word first. */
export function Scene({ model }: { model: GuessingModel }) {
  const { state, missed, tries, triesLeft, guessed } = model.view;
  const hearts = useMemo(() => <Tries {...model.view} />, [tries, triesLeft]);
  return (
    <div class={`hangman-scene ${state}`}>
      <svg
        viewBox="0 0 320 236"
        preserveAspectRatio="xMidYMax meet"
        role="img"
        aria-label={`A snowman with ${missed.length} of its ${count(tries, "part")}`}
      >
        {landscape}
        <Snowman misses={missed.length} tries={tries} />
        <g key={guessed.length} transform="translate(78 220)">
          <Penguin mood={moodOf(model)} />
        </g>
      </svg>
      {hearts}
    </div>
  );
}
