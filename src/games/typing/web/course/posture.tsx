import { Play } from "lucide-preact";
import { useMemo } from "preact/hooks";
import { Button } from "../../../../ui/web/button.tsx";
import { useKeys } from "../../../../ui/web/keys.tsx";
import { keyboardField } from "../../controls/options-form.ts";
import { keyAt, rows } from "../../keyboard/layout.ts";
import { layoutOf } from "../../keyboard/layouts.ts";
import type { KeyboardOption } from "../../rules/teaching-options.ts";
import { Keyboard } from "../keyboard/keyboard.tsx";
import { OptionControl } from "../options/options.tsx";
import type { Props } from "../props.ts";

function Sitting() {
  return (
    <svg
      class="sitting"
      viewBox="0 0 300 210"
      role="img"
      aria-label="A child who sits upright at a desk, with level arms and both feet on the floor"
    >
      <path class="floor" d="M20 203H280" />
      <path
        class="furniture"
        d="M68 76V146H126M97 146V198M75 200H119M146 116H268M254 116V200M232 114V84M219 113H245"
      />
      <rect
        class="screen"
        x="222"
        y="32"
        width="9"
        height="62"
        rx="4"
        transform="rotate(6 226 63)"
      />
      <rect class="screen" x="156" y="107" width="42" height="6" rx="3" />
      <path class="sight" d="M116 38L216 46" />
      <path class="legs" d="M88 132H138L141 188" />
      <path class="shoe" d="M137 196H160" />
      <path class="neck" d="M91 50V66" />
      <path class="shirt" d="M89 77L87 118" />
      <circle class="head" cx="94" cy="37" r="18" />
      <path class="hair" d="M112 31A19 19 0 1 0 80 49Q91 44 92 31Q102 34 112 31Z" />
      <circle class="hair" cx="105" cy="38" r="1.8" />
      <path class="arm" d="M97 96Q99 104 110 103L158 99Q168 96 173 102" />
      <path class="sleeve" d="M91 75L96 93" />
    </svg>
  );
}

/** How to sit, and where the fingers rest on this layout. */
export function PostureAdvice({ keyboard }: { keyboard: KeyboardOption }) {
  const layout = useMemo(() => layoutOf(keyboard), [keyboard]);
  const keys = (...columns: number[]) =>
    columns.map((column) => <kbd key={column}>{keyAt(layout, rows.home, column)?.plain}</kbd>);
  return (
    <div class="posture">
      <div class="stack">
        <h3>Sit comfortably</h3>
        <Sitting />
        <ul>
          <li>Sit up straight, with both feet on the floor.</li>
          <li>Keep your elbows by your sides and your wrists level.</li>
          <li>Look at the screen, and not at your hands.</li>
        </ul>
      </div>
      <div class="stack">
        <h3>Rest your fingers on the home row</h3>
        <Keyboard
          layout={layout}
          label="Two hands that rest on the middle row of a keyboard"
          byFinger
          next={[]}
        />
        <ul>
          <li>
            Feel for the bumps on {keys(3)} and {keys(6)} with your index fingers.
          </li>
          <li>
            Your left hand rests on {keys(0, 1, 2, 3)} and your right on {keys(6, 7, 8, 9)}.
          </li>
          <li>Each finger types the keys of one colour. Your thumbs press Space.</li>
        </ul>
      </div>
    </div>
  );
}

/** The page before the first lesson. */
export function PosturePage({ model, send, begin }: Props & { begin(): void }) {
  const { keyboard, modes } = model;
  const layouts = modes && keyboardField(modes.values);
  useKeys((key) => {
    const begins = key === "Enter" || key === " ";
    if (begins) begin();
    return begins;
  });
  return (
    <div class="typing before-lesson card stack">
      <h2>Before your first lesson</h2>
      <PostureAdvice keyboard={keyboard} />
      <div class="row centred">
        {layouts && (
          <OptionControl
            field={layouts}
            value={layouts.initial}
            onChange={(answer) => send({ type: "options", answers: { keyboard: answer } })}
          />
        )}
        <Button look="primary" large icon={Play} onClick={begin}>
          I’m ready
        </Button>
        <span class="quiet small with-keyboard">
          or press <kbd>Space</kbd> with a thumb
        </span>
      </div>
    </div>
  );
}
