import { GraduationCap, Keyboard as KeyboardIcon } from "lucide-preact";
import { useMemo, useRef } from "preact/hooks";
import { Button, classes } from "../../../../ui/web/button.tsx";
import { KeyHints } from "../../../../ui/web/keys.tsx";
import { BookHeading } from "../books/book-heading.tsx";
import { LessonHeading } from "../course/lesson-heading.tsx";
import { iconOf } from "../icons.ts";
import { Guide } from "../keyboard/guide.tsx";
import { ModeBar } from "../options/mode-bar.tsx";
import type { Props } from "../props.ts";
import { TypingArea } from "./typing-area.tsx";

/** The first of these follows the field, so that Tab and Enter give a new text. */
function Actions({ model: { keyboard }, commands, send }: Props) {
  const { shown = false } = keyboard;
  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: a press on a button must leave the focus in the field
    <div class="row actions" onMouseDown={(event) => event.preventDefault()}>
      {commands.map(({ label, intent }) => (
        <Button key={label} look="plain" icon={iconOf(intent)} onClick={() => send(intent)}>
          {label}
        </Button>
      ))}
      <Button
        look="plain"
        icon={KeyboardIcon}
        onClick={() => send({ type: "keyboard", shown: !shown })}
      >
        {shown ? "Hide keyboard" : "Show keyboard"}
      </Button>
    </div>
  );
}

/** A round until it is over. All but the text and the keyboard fades while it is typed. */
export function RoundPage(props: Props) {
  const { model, send, watched } = props;
  const { round, keyboard, goal, leads } = model;
  const { lesson, excerpt } = round.options;
  const isTyping = round.phase === "typing" && !watched;
  // The bar keeps its room once the round has begun, so that the text stays where it is.
  const modes = useRef(model.modes).current;
  const bar = useMemo(() => modes && <ModeBar modes={modes} send={send} />, []);
  const actions = useMemo(() => <Actions {...props} />, [keyboard, round.phase]);
  const newcomer = useRef(model.newcomer).current && (
    <div class={classes("row centred fades", !model.newcomer && "gone")}>
      <Button look="primary" icon={GraduationCap} onClick={() => send({ type: "course" })}>
        New to typing? Take the course
      </Button>
    </div>
  );
  return (
    <div
      class={classes(
        "typing round",
        isTyping && "under-way",
        keyboard.shown && "guided",
        lesson && "lesson",
      )}
    >
      {bar && (
        <div class={classes("modes fades", !model.modes && "gone")} inert={!model.modes}>
          {bar}
        </div>
      )}
      <div class="middle">
        {lesson && goal && <LessonHeading lesson={lesson} goal={goal} />}
        {excerpt && <BookHeading {...props} />}
        <TypingArea {...props}>{!watched && actions}</TypingArea>
        {keyboard.shown && <Guide model={model} />}
        {newcomer}
      </div>
      {leads && !keyboard.shown && (
        <KeyHints
          hints={[
            ["Tab, Enter", "new text"],
            ["Esc", "pause"],
          ]}
        />
      )}
    </div>
  );
}
