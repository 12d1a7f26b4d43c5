import { goTo } from "./address.ts";
import { pickBrowserFile, showDialog } from "./dialogs.ts";
import { elementById } from "./elements.ts";
import type { Page } from "./page.ts";

/** Whether the player is content to leave what is on show. */
async function mayLeave(page: Page): Promise<boolean> {
  if (!page.isAtRisk) return true;
  const offers = [{ label: "Leave it", answer: true }];
  return (
    (await showDialog({
      title: "Leave this round?",
      content: ["It is unfinished, and is not saved."],
      offers,
    })) ?? false
  );
}

function act(page: Page, title: string, action: () => Promise<void> | void): void {
  Promise.resolve(action()).then(
    () => page.focus(),
    (error: unknown) => page.report(title, error),
  );
}

function openFile(page: Page, pick: Promise<File | undefined>): void {
  act(page, "That file cannot be opened", async () => {
    const file = await pick;
    if (file && (await mayLeave(page))) await (await import("./open-file.ts")).openFile(page, file);
  });
}

function takeDrops(page: Page): void {
  const mark = (dropping: boolean) => document.body.classList.toggle("dropping", dropping);
  addEventListener("dragover", (event) => {
    event.preventDefault();
    mark(true);
  });
  addEventListener("dragleave", () => mark(false));
  addEventListener("drop", (event) => {
    event.preventDefault();
    mark(false);
    openFile(page, Promise.resolve(event.dataTransfer?.files[0]));
  });
}

/** The links to plain mode and back keep the rest of the address. */
function linkModes(): void {
  const modes = {
    "to-spoken": ["spoken"],
    "to-plain": ["plain", "no-spoken"],
    "to-screen": ["no-plain", "no-spoken"],
  };
  for (const [id, switches] of Object.entries(modes)) {
    const link = elementById(id, HTMLAnchorElement);
    const update = () => {
      const [command = "", query = ""] = location.hash.slice(1).split(/\?(.*)/s);
      const kept = query
        .split("&")
        .filter((part) => part && !/^(no-)?(plain|spoken)(=|$)/.test(part));
      link.href = `#${command}?${[...kept, ...switches].join("&")}`;
    };
    link.addEventListener("focus", update);
    link.addEventListener("click", update);
  }
}

export function connectToolbar(page: Page): void {
  const onClick = (id: string, action: () => void) =>
    elementById(id, HTMLButtonElement).addEventListener("click", action);
  onClick("menu", () =>
    act(page, "The menu cannot be opened", async () => {
      if (await mayLeave(page)) await goTo(page, { command: "", given: page.looks });
    }),
  );
  onClick("back", () => page.display.send({ kind: "key", name: "escape" }));
  onClick("open", () => openFile(page, pickBrowserFile()));
  onClick("export", () =>
    act(page, "That cannot be exported", async () =>
      (await import("./export.ts")).offerExports(page),
    ),
  );
  onClick("share", () =>
    act(page, "No link can be made", async () =>
      (await import("./links/share.ts")).offerLinks(page),
    ),
  );
  page.menuExtras.push({
    name: "open",
    about: "Open a book, a word list, a machine, a replay or a backup",
    preview: "menu/file",
    open: async () => openFile(page, pickBrowserFile()),
  });
  takeDrops(page);
  linkModes();
}
