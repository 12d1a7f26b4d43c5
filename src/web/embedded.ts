// What the build wrote into the page as inert text: the program's pieces, the styles, the data and the notices.
import type * as Inflate from "./inflate.ts";

type Piece = (
  members: object,
  load?: (name: string) => unknown,
  pageRead?: Promise<unknown>,
) => void;

let inflate: typeof Inflate | undefined;

export function compilePiece(name: string): Piece {
  // The page's security policy allows each piece by its hash. A piece leaves its function on its element.
  const script: HTMLScriptElement & { piece?: Piece } = document.createElement("script");
  script.textContent = embeddedText(name) ?? "";
  document.head.append(script);
  script.remove();
  if (!script.piece) throw new Error(`the page is damaged: it lacks ${name}`);
  return script.piece;
}

function loadInflate(): typeof Inflate {
  const members = {};
  compilePiece("./inflate.js")(members);
  return members as typeof Inflate;
}

export function embeddedText(id: string): string | undefined {
  const element = document.getElementById(id);
  const text = element?.textContent ?? undefined;
  if (text === undefined || element?.dataset.deflated === undefined) return text;
  inflate ??= loadInflate();
  return inflate.inflated(text);
}
