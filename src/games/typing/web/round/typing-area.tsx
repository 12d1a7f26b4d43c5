import { Pointer } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { useEffect, useId, useLayoutEffect, useRef, useState } from "preact/hooks";
import { Button, classes } from "../../../../ui/web/button.tsx";
import { isDialogOpen } from "../../../../ui/web/dialog.tsx";
import { useKeys } from "../../../../ui/web/keys.tsx";
import { useAnnouncement } from "../../../../ui/web/live-region.tsx";
import { useRound } from "../../../../ui/web/round.ts";
import { playSound } from "../../../../ui/web/sound.ts";
import type { Gauges } from "../../controls/gauges.ts";
import type { Notice } from "../../controls/notices.ts";
import { nextDue } from "../../rules/next-due.ts";
import type { Props } from "../props.ts";
import { Field } from "./field.tsx";
import { TextView } from "./text.tsx";

const capsLockOn: Notice = { text: "Caps Lock is on." };

function GaugeRow({ speed, accuracy, progress, counter, invites }: Gauges & { invites: boolean }) {
  return (
    <div class="live-figures">
      <b class="counter">{counter.trim()}</b>
      <div class="track">
        <div style={{ scale: `${progress} 1` }} />
      </div>
      {invites && (
        <span class="invitation">
          <Pointer size="1.1em" />
          <span class="with-touch">Tap the text to type</span>
          <span class="with-keyboard">Click the text, or just type</span>
        </span>
      )}
      {!invites && accuracy === undefined && <span>The clock starts when you type</span>}
      {!invites && accuracy !== undefined && (
        <>
          {speed !== undefined && (
            <span>
              <b>{speed}</b> wpm
            </span>
          )}
          <span>
            <b>{accuracy}%</b> right
          </span>
        </>
      )}
    </div>
  );
}

/** The gauges, the text with its field, and the line beneath for what needs saying. */
export function TypingArea({
  model,
  send,
  paused,
  watched,
  children,
}: Props & { children: ComponentChildren }) {
  const { round: state, gauges, over, ghost, keyboard, leads } = model;
  const { strokes, options, phase } = state;
  const round = useRound();
  const id = useId();
  const field = useRef<HTMLTextAreaElement>(null);
  const [focused, setFocused] = useState(false);
  const [pending, setPending] = useState("");
  const [capsLock, setCapsLock] = useState(false);
  const notice = capsLock ? capsLockOn : model.notice;
  const focus = () => field.current?.focus({ preventScroll: true });
  useAnnouncement(notice?.text);

  // On a touch screen the focus brings up a keyboard, which would cover the modes.
  useLayoutEffect(() => {
    if (!paused && (phase !== "ready" || !matchMedia("(pointer: coarse)").matches)) focus();
  }, [paused, keyboard]);
  useEffect(() => {
    if (strokes?.right === false && !strokes.unfinished) playSound("bad");
  }, [strokes]);
  // The key is not used up, and so lands in the field.
  useKeys((key) => {
    if ([...key].length === 1 || key === "Dead" || key === "Backspace") focus();
    return false;
  });

  function blurred({ relatedTarget }: FocusEvent): void {
    setFocused(false);
    const staysInRound = relatedTarget instanceof Element && relatedTarget.closest(".typing");
    // A field that is removed loses the focus too, and a window that is left is paused by the shell.
    setTimeout(() => {
      const hasLeft =
        field.current?.isConnected &&
        document.hasFocus() &&
        document.activeElement !== field.current;
      if (hasLeft && phase === "typing" && !staysInRound && !isDialogOpen.peek()) round?.pause();
    });
  }

  return (
    <div class={classes("typing-area", !focused && !watched && "unfocused")}>
      <GaugeRow {...gauges} invites={!focused && !watched} />
      <TextView round={state} over={over} ghost={ghost} pending={pending} id={id}>
        {!watched && (
          <Field
            field={field}
            describedBy={id}
            emulated={keyboard.emulated === true}
            due={() => nextDue(state)}
            send={send}
            onPending={setPending}
            onCapsLock={setCapsLock}
            onFocus={() => setFocused(true)}
            onBlur={blurred}
          />
        )}
      </TextView>
      <div class="under-text">
        {notice && <span class={classes("notice", notice.calm && "calm")}>{notice.text}</span>}
        {notice?.offersEmulation && leads && (
          <Button onClick={() => send({ type: "options", answers: { emulate: "on" } })}>
            Type as the chosen layout
          </Button>
        )}
        {children}
        {options.source && <cite dir="auto">{options.source}</cite>}
      </div>
    </div>
  );
}
