import { computed, signal } from "@preact/signals";
import { X } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import type { Answers, Form, Question } from "../../contract/form.ts";
import { Button, classes, IconButton } from "./button.tsx";
import { FormView } from "./form.tsx";

interface OpenDialog {
  readonly id: number;
  readonly title: string;
  readonly wide: boolean;
  readonly content: ComponentChildren;
  dismiss(): void;
}

const open = signal<readonly OpenDialog[]>([]);
let opened = 0;

/** Clocks stand still, and keys reach no game, while this is true. */
export const isDialogOpen = computed(() => open.value.length > 0);

/** Shows the browser's own modal dialog. Undefined means that the player closed it. */
export function showDialog<Answer = never>(
  title: string,
  content: (close: (answer?: Answer) => void) => ComponentChildren,
  { wide = false } = {},
): Promise<Answer | undefined> {
  const id = opened++;
  return new Promise((resolve) => {
    function close(answer?: Answer): void {
      open.value = open.value.filter((dialog) => dialog.id !== id);
      resolve(answer);
    }
    open.value = [...open.value, { id, title, wide, content: content(close), dismiss: close }];
  });
}

export function closeDialogs(): void {
  for (const dialog of open.value) dialog.dismiss();
}

export function choose<Answer>(question: Question<Answer>): Promise<Answer | undefined> {
  const { title, text, choices, first = 0 } = question;
  return showDialog<Answer>(title, (close) => (
    <>
      {text && <p>{text}</p>}
      <div class="stack choices">
        {choices.map(({ label, answer, note, shortcut }, index) => (
          <Button
            key={index}
            look={index === first ? "primary" : undefined}
            autofocus={index === first}
            onClick={() => close(answer)}
          >
            {label}
            {note && !shortcut && <span class="small">{note}</span>}
          </Button>
        ))}
      </div>
    </>
  ));
}

export function ask(form: Form): Promise<Answers | undefined> {
  return showDialog<Answers>(form.title, (close) => <FormView form={form} done={close} />);
}

export async function tell(title: string, ...paragraphs: readonly string[]): Promise<void> {
  await showDialog(title, (close) => (
    <>
      {paragraphs.map((text) => (
        <p key={text}>{text}</p>
      ))}
      <Button look="primary" onClick={() => close()}>
        OK
      </Button>
    </>
  ));
}

function Dialog({ title, wide, content, dismiss }: OpenDialog) {
  const element = useRef<HTMLDialogElement>(null);
  const titleId = useId();
  useLayoutEffect(() => {
    const dialog = element.current;
    dialog?.showModal();
    // Closing it, unlike removing it, gives the focus back to where it was.
    return () => dialog?.close();
  }, []);
  return (
    <dialog
      ref={element}
      class={classes("dialog card", wide && "wide")}
      aria-labelledby={titleId}
      onClose={() => dismiss()}
    >
      <h2 id={titleId} class="dialog-title">
        {title}
      </h2>
      <div class="stack">{content}</div>
      <IconButton class="dialog-close" icon={X} label="Close" onClick={() => dismiss()} />
    </dialog>
  );
}

/** The shell shows this once. */
export function Dialogs() {
  return open.value.map((dialog) => <Dialog key={dialog.id} {...dialog} />);
}
