// The mouse, those who hunt it, and what it picks up. Each is drawn in a square of 40 about its centre.

import type { ComponentChildren } from "preact";
import { useMemo } from "preact/hooks";
import { type Direction, offsets } from "../../../engine/grid.ts";

function Art({ class: own, children }: { class: string; children: ComponentChildren }) {
  return (
    <svg class={`character ${own}`} viewBox="-20 -20 40 40" aria-hidden="true">
      {children}
    </svg>
  );
}

interface Looking {
  readonly heading?: Direction | null | undefined;
}

function shiftToward(heading: Looking["heading"], distance: number): string {
  const { x, y } = heading ? offsets[heading] : { x: 0, y: 0 };
  return `translate(${x * distance} ${y * distance})`;
}

const crossedEyes = "M-8.5-3l5 5m0-5l-5 5M3.5-3l5 5m0-5l-5 5";

interface MouseProps extends Looking {
  readonly state?: "vulnerable" | "invincible" | "dead";
  readonly mouthOpen?: boolean;
}

function drawMouse({ heading, state = "vulnerable", mouthOpen }: MouseProps) {
  return (
    <Art class={`mouse ${state}`}>
      <path class="fur" d="M-12-18.5a7.5 7.5 0 1 0 .1 0M12-18.5a7.5 7.5 0 1 0 .1 0" />
      <path class="pink" d="M-12-15a4 4 0 1 0 .1 0M12-15a4 4 0 1 0 .1 0" />
      <ellipse class="fur" cy="3" rx="15.5" ry="14" />
      {state === "invincible" && <path class="crown" d="M-8-8l-2-10 6 4 4-6 4 6 6-4-2 10z" />}
      <g transform={shiftToward(heading, 2.5)}>
        <ellipse class="trim" cy="8" rx="7.5" ry="5.5" />
        {state === "dead" ? (
          <path class="line" d={crossedEyes} />
        ) : (
          <>
            <path class="dark" d="M-6-3.5a2.5 3 0 1 0 .1 0M6-3.5a2.5 3 0 1 0 .1 0" />
            <path class="white" d="M-5.3-2.6a1 1 0 1 0 .1 0M6.7-2.6a1 1 0 1 0 .1 0" />
          </>
        )}
        <ellipse class="pink" cy="5" rx="2.6" ry="2" />
        {mouthOpen ? (
          <path class="dark" d="M-4 8h8a4 5 0 0 1-8 0" />
        ) : (
          <path class="line" d="M-3.5 9q3.5 3 7 0" />
        )}
        <path class="line fine" d="M-9 6l-7-1M-9 9l-6 2M9 6l7-1M9 9l6 2" />
      </g>
    </Art>
  );
}

/** Each hunter has an outline of its own, so that colour is not the only sign. */
const heads = {
  Hound: (
    <>
      <rect class="fur" x="-13" y="-15" width="26" height="31" rx="12" />
      <path
        class="shade"
        d="M-8-15q-12-1-11 17q1 6 5 2q3-8 6-19M8-15q12-1 11 17q-1 6-5 2q-3-8-6-19"
      />
      <ellipse class="trim" cy="9" rx="8.5" ry="6.5" />
      <ellipse class="dark" cy="5.5" rx="3.6" ry="2.5" />
    </>
  ),
  Stoat: (
    <>
      <path class="fur" d="M-11-17a5 5 0 1 0 .1 0M11-17a5 5 0 1 0 .1 0" />
      <path class="fur" d="M0-14q15 0 15 13q-1 9-10 17q-5 4-10 0q-9-8-10-17q0-13 15-13" />
      <path class="trim" d="M0 2q6 3 10 6q-5 10-10 9.5q-5 .5-10-9.5q4-3 10-6" />
      <path class="dark" d="M-3 5h6l-3 3.5z" />
    </>
  ),
  Fox: (
    <>
      <path
        class="fur"
        d="M-16-19l11 8h10l11-8q2 10 0 16l3 7q-8 11-19 14q-11-3-19-14l3-7q-2-6 0-16"
      />
      <path class="shade" d="M-14-15l6 5-5.5 3zM14-15l-6 5 5.5 3z" />
      <path class="trim" d="M-17 4q11-2 17 4q6-6 17-4q-7 10-17 13q-10-3-17-13" />
      <ellipse class="dark" cy="7" rx="3" ry="2.2" />
    </>
  ),
  Crow: (
    <>
      <path class="shade" d="M-5-11l-3-8 6 4 3-5 2 6 6-3-3 7zM-12 0l-7 12 10 1zM12 0l7 12-10 1z" />
      <circle class="fur" cy="1.5" r="14.5" />
      <path class="beak" d="M-6 5q6-5 12 0l-6 13z" />
    </>
  ),
};

interface HunterProps extends Looking {
  readonly name: keyof typeof heads;
  readonly mood?: "hunting" | "running" | "fading" | "defeated";
}

function drawHunter({ name, heading, mood = "hunting" }: HunterProps) {
  const isHunting = mood === "hunting";
  return (
    <Art class={`${name.toLowerCase()} ${mood}`}>
      {heads[name]}
      {mood === "defeated" ? (
        <path class="line" d={crossedEyes} />
      ) : (
        <>
          <path class="white" d="M-6-7a4.2 4.4 0 1 0 .1 0M6-7a4.2 4.4 0 1 0 .1 0" />
          <g class="dark" transform={shiftToward(heading, 1.7)}>
            <circle cx="-6" cy="-2.5" r={isHunting ? 2.4 : 1.3} />
            <circle cx="6" cy="-2.5" r={isHunting ? 2.4 : 1.3} />
          </g>
          <path class="line" d={isHunting ? "M-10-9l7 3M10-9l-7 3" : "M-10-8l6-3M10-8l-6-3"} />
        </>
      )}
      {name !== "Crow" && (
        <path class="line" d={isHunting ? "M-4 11q4 3 8 0" : "M-5 12l2.5-2 2.5 2 2.5-2 2.5 2"} />
      )}
      {(mood === "running" || mood === "fading") && <path class="white" d="M16-12q6 8 0 8t0-8" />}
    </Art>
  );
}

function drawPotion() {
  return (
    <Art class="potion">
      <path class="glass" d="M-4-13h8v7a12.5 12.5 0 1 1-8 0z" />
      <path class="liquid" d="M-10.3 3q5-3 10.3 0t10.3 0a10.7 10.7 0 1 1-20.6 0" />
      <rect class="beak" x="-5.5" y="-18" width="11" height="6" rx="2" />
      <path class="white" d="M-4 7a2 2 0 1 0 .1 0M4 9a1.3 1.3 0 1 0 .1 0" />
    </Art>
  );
}

function drawCoin() {
  return (
    <Art class="mouse">
      <circle class="fur" r="15" />
      <circle class="line fine" r="11" />
      <rect class="dark" x="-2" y="-6.5" width="4" height="13" rx="1.5" />
    </Art>
  );
}

/** The maze shows a dozen characters at every tick, so each is drawn again only when it changes. */
function remembered<Props extends object>(draw: (props: Props) => ComponentChildren) {
  return function Character(props: Props) {
    return useMemo(() => draw(props), Object.values(props));
  };
}

export const Mouse = remembered(drawMouse);
export const Hunter = remembered(drawHunter);
export const Potion = remembered<object>(drawPotion);
export const Coin = remembered<object>(drawCoin);

/** A ring that empties as time runs out. `left` is from 1 to 0. */
export function TimeRing({ left, fading }: { left: number; fading: boolean }) {
  return (
    <Art class={fading ? "time-ring ending" : "time-ring"}>
      <circle r="18" opacity="0.25" />
      <circle r="18" pathLength="1" stroke-dasharray={`${left} 1`} transform="rotate(-90)" />
    </Art>
  );
}
