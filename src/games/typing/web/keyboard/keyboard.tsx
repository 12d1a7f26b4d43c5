import type { ComponentChildren } from "preact";
import { useMemo } from "preact/hooks";
import { classes } from "../../../../ui/web/button.tsx";
import { type Heat, heats as heatOrder, type KeyHeat } from "../../coach/heat.ts";
import { fingerOf, type Hand, handOf, shiftHandFor } from "../../keyboard/fingers.ts";
import {
  characterOf,
  type Key,
  type Layout,
  type Press,
  rows,
  spaceBar,
} from "../../keyboard/layout.ts";
import type { Special } from "../../keyboard/next-keys.ts";
import { type Cap, type Caps, capsOf } from "./caps.ts";
import { type Digit, Hands, type Reach } from "./hands.tsx";

interface KeyboardProps {
  readonly layout: Layout;
  /** What the picture shows, for screen readers. */
  readonly label: string;
  /** Colours each key by how well it is known. */
  readonly heats?: ReadonlyMap<string, KeyHeat>;
  /** Colours each key by its finger instead. */
  readonly byFinger?: boolean;
  /** A few characters under a key's own, such as its speed. Keep the function the same between renders. */
  note?(key: Key): string | undefined;
  /** Keys with none of these characters are still to come. */
  readonly taught?: string | undefined;
  /** Draws the hands, and lights these keys. */
  readonly next?: readonly (Press | Special)[];
  readonly mistake?: Press | undefined;
}

/** Drawing units in a key. Text is not laid out well at sizes below one. */
const unit = 40;
const gap = 2;
const heights = { keys: 5, withHands: 6.5 };
const bumpColumns = [3, 6];
const heatNames: Record<Heat, string> = {
  strong: "Strong",
  usual: "Steady",
  weak: "Shaky",
  weakest: "Needs work",
};

const specialFingers: Record<Special, readonly [Hand, Digit]> = {
  Backspace: ["right", "little"],
  Enter: ["right", "little"],
  AltGr: ["right", "thumb"],
  "left Shift": ["left", "little"],
  "right Shift": ["right", "little"],
};

function box({ x, row, width }: Cap) {
  return {
    x: x * unit + gap,
    y: row * unit + gap,
    width: width * unit - 2 * gap,
    height: unit - 2 * gap,
    rx: 7,
  };
}

function middle({ x, row, width }: Cap) {
  return { x: (x + width / 2) * unit, y: (row + 0.5) * unit };
}

function placeOf({ x, row, width }: Cap) {
  return { "--x": x, "--row": row, "--width": width };
}

/** The key of a press, and what is held with it. */
function keysOf(press: Press | Special): (Key | Special)[] {
  if (typeof press === "string") return [press];
  const { key, held } = press;
  const keys: (Key | Special)[] = [key];
  if (held?.includes("Shift")) keys.push(`${shiftHandFor(key)} Shift`);
  if (held?.includes("AltGr")) keys.push("AltGr");
  return keys;
}

function reachFor(which: Key | Special, caps: Caps): Reach[] {
  const cap = caps.get(which);
  if (!cap) return [];
  const y = cap.row + 0.5;
  if (which === spaceBar) return [{ hand: "right", digit: "thumb", x: 7.55, y }];
  const [hand, digit] =
    typeof which === "string" ? specialFingers[which] : [handOf(which), fingerOf(which)];
  // A wide key is pressed at its near end.
  return [{ hand, digit, x: hand === "left" ? cap.x + cap.width - 0.5 : cap.x + 0.5, y }];
}

/** The keys and their lettering, which stay the same for a whole round. The hands go between the two. */
function drawKeys(caps: Caps, { heats, byFinger, note, taught }: KeyboardProps) {
  const tops = [];
  const letters = [];
  for (const [key, cap] of caps) {
    const { x, y } = middle(cap);
    if (typeof key === "string" || key === spaceBar) {
      tops.push(<rect class="cap wide" {...box(cap)} />);
      letters.push(
        <text class="minor" x={x} y={y}>
          {cap.name}
        </text>,
      );
      continue;
    }
    const { plain, shifted, altGr, row, column } = key;
    const comes =
      taught !== undefined && ![plain, shifted, altGr].some((one) => one && taught.includes(one));
    const heat = comes ? undefined : heats?.get(plain)?.heat;
    const noted = note?.(key);
    const showsShifted = shifted !== undefined && shifted !== plain.toUpperCase() && !noted;
    tops.push(
      <rect
        class={classes("cap", comes && "to-come", heat, byFinger && fingerOf(key))}
        data-key={plain}
        {...box(cap)}
      />,
    );
    // The bar says by its length what the colour says.
    if (heat)
      tops.push(
        <path
          class={`known ${heat}`}
          d={`M${x - 12} ${y - 14}h${24 - 6 * heatOrder.indexOf(heat) - 2}`}
        />,
      );
    if (row === rows.home && bumpColumns.includes(column) && !noted)
      letters.push(<path class="bump" d={`M${x - 5} ${y + 13}h10`} />);
    letters.push(
      <text class={classes(comes && "to-come")} x={x} y={y - (noted ? 4 : 0)}>
        {plain}
      </text>,
    );
    if (showsShifted)
      letters.push(
        <text class="minor" x={x + 11} y={y - 8}>
          {shifted}
        </text>,
      );
    if (noted)
      letters.push(
        <text class="minor" x={x} y={y + 11}>
          {noted}
        </text>,
      );
  }
  return { tops: <g>{tops}</g>, letters: <g>{letters}</g> };
}

/** Any layout as a picture. */
export function Keyboard(props: KeyboardProps) {
  const { layout, label, heats, byFinger, note, taught, next, mistake } = props;
  const { caps, width } = useMemo(() => capsOf(layout), [layout]);
  const { tops, letters } = useMemo(
    () => drawKeys(caps, props),
    [caps, heats, byFinger, note, taught],
  );
  const [first] = next ?? [];
  const reaches = first ? keysOf(first).flatMap((key) => reachFor(key, caps)) : [];
  const missed = mistake && caps.get(mistake.key);

  function light(press: Press | Special) {
    return keysOf(press).map((key, index) => {
      const cap = caps.get(key);
      const name = typeof press === "string" || index > 0 ? undefined : characterOf(press).trim();
      return (
        cap && (
          <div
            key={index}
            class={classes("lit", !name && "minor")}
            style={placeOf(cap)}
            data-lit={typeof key === "string" ? key : name || "Space"}
          >
            {name || cap.name || "Space"}
          </div>
        )
      );
    });
  }

  const height = next ? heights.withHands : heights.keys;
  const viewBox = `0 0 ${width * unit} ${height * unit}`;
  // A change in a picture lays all of its lettering out again, so what moves has pictures of its own.
  const layer = (content: ComponentChildren) => (
    <svg viewBox={viewBox} aria-hidden="true">
      {content}
    </svg>
  );
  return (
    <div
      class={classes("drawn-keyboard", next && "with-hands")}
      style={{ aspectRatio: `${width} / ${height}` }}
      role="img"
      aria-label={label}
    >
      {layer(tops)}
      {next &&
        layer(
          <g transform={`scale(${unit})`}>
            <Hands reaches={reaches} />
          </g>,
        )}
      {layer(letters)}
      {next && (
        // HTML, because a new letter in a scaled picture takes a millisecond or more to lay out.
        <div class="lights" style={{ "--across": width, "--down": height }}>
          {missed && <div key="missed" class="missed" style={placeOf(missed)} />}
          {next.map(light)}
        </div>
      )}
    </div>
  );
}

/** What the colours of the keys mean. */
export function HeatLegend() {
  return (
    <p class="heat-legend">
      {heatOrder.map((heat) => (
        <span key={heat} class={heat}>
          {heatNames[heat]}
        </span>
      ))}
    </p>
  );
}
