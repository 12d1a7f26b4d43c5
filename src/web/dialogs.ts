import { elementById, withText } from "./elements.ts";

export interface Offer<Answer> {
  readonly label: string;
  readonly answer: Answer;
}

export interface Dialog<Answer> {
  readonly title: string;
  readonly content?: readonly (string | HTMLElement)[];
  readonly offers?: readonly Offer<Answer>[];
}

/** The browser's own modal dialog, which works in full screen and in plain mode alike. */
export function showDialog<Answer>({
  title,
  content = [],
  offers = [],
}: Dialog<Answer>): Promise<Answer | undefined> {
  const dialog = document.createElement("dialog");
  dialog.ariaLabel = title;
  return new Promise((resolve) => {
    function button(label: string, answer?: Answer): HTMLButtonElement {
      const element = withText("button", label);
      element.onclick = () => {
        resolve(answer);
        dialog.close();
      };
      return element;
    }
    dialog.onclose = () => {
      dialog.remove();
      resolve(undefined);
    };
    dialog.append(
      withText("h2", title),
      ...content.map((part) => (typeof part === "string" ? withText("p", part) : part)),
      ...offers.map(({ label, answer }) => button(label, answer)),
      button("Close"),
    );
    document.body.append(dialog);
    dialog.showModal();
  });
}

/** The browser's file picker. Undefined if the user backs out. */
export function pickBrowserFile(endings: readonly string[] = []): Promise<File | undefined> {
  const picker = elementById("picker", HTMLInputElement);
  picker.accept = endings.join(",");
  picker.value = "";
  return new Promise((resolve) => {
    picker.onchange = () => resolve(picker.files?.[0]);
    picker.oncancel = () => resolve(undefined);
    picker.click();
  });
}

export function download(name: string, pieces: Iterable<string>): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([...pieces]));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}
