import { Coin, Mouse } from "../../../ui/web/field/characters.tsx";
import type { Model } from "../controller.ts";

/** What the last transition has the picture act out. */
function actOf({ last }: Model): string {
  if (last?.event !== "push") return last ? "pays" : "";
  return last.from === "unlocked" ? "passes" : "bumps";
}

function Visitor() {
  return (
    <g class="gate-visitor">
      <path d="M56 158q-24 4-22-16" fill="none" stroke="#ff8fa3" stroke-width="4" />
      <g stroke="#2b1d22" stroke-width="2">
        <path d="M58 181h14a7 7 0 0 0-14 0M76 181h16a8 7 0 0 0-16 0" fill="#ff8fa3" />
        <ellipse cx="74" cy="148" rx="21" ry="27" fill="#ffc933" />
      </g>
      <ellipse cx="79" cy="152" rx="11" ry="17" fill="#fff6e4" />
      <svg x="42" y="70" width="66" height="66" overflow="visible" aria-hidden="true">
        <Mouse heading="right" />
      </svg>
    </g>
  );
}

/** The turnstile itself. Each transition draws its moving parts afresh, which starts their animations again. */
export function Gate({ model }: { model: Model }) {
  const { state, steps } = model;
  const shackle = state === "locked" ? "M183 82v-5a7 7 0 0 1 14 0v5" : "M183 82v-8a7 7 0 0 1 14-2";
  return (
    <svg
      class={`gate ${state} ${actOf(model)}`}
      viewBox="10 10 320 185"
      role="img"
      aria-label={`The turnstile, ${state}`}
    >
      <rect x="14" y="180" width="312" height="9" rx="4.5" fill="var(--line)" />
      <path
        d="M256 140h44m-14-14l14 14-14 14"
        fill="none"
        stroke="var(--gate-tone)"
        stroke-width="8"
        class="gate-arrow"
      />
      <Visitor key={`visitor ${steps}`} />
      <g key={`coin ${steps}`} class="gate-coin">
        <svg x="174" y="18" width="32" height="32" aria-hidden="true">
          <Coin />
        </svg>
      </g>
      <g stroke="#2b3442" stroke-width="2">
        <rect x="172" y="52" width="36" height="10" rx="3" fill="#4c5a70" />
        <path d="M162 181V74q0-15 15-15h26q15 0 15 15v107z" fill="#aebdd0" />
        <rect x="156" y="174" width="68" height="8" rx="3" fill="#6e7e96" />
      </g>
      <circle cx="190" cy="83" r="19" fill="var(--gate-tone)" />
      <path d={shackle} fill="none" stroke="var(--on-accent)" stroke-width="3" />
      <rect x="180" y="81" width="20" height="14" rx="3" fill="var(--on-accent)" />
      <g transform="translate(164 141)">
        <g key={steps} class="gate-bars">
          {[0, 120, 240].map((angle) => (
            <rect
              key={angle}
              x="-42"
              y="-4"
              width="42"
              height="8"
              rx="4"
              transform={`rotate(${angle})`}
            />
          ))}
          <circle r="9" />
        </g>
      </g>
    </svg>
  );
}
