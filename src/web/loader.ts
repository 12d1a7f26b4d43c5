// The page's only script that runs by itself. The program lies in the page as pieces of inert text,
// and each is compiled when it is first needed, so that the first frame does not wait for them all.

import { embeddedText } from "./embedded.ts";

type Piece = (members: object, load: (name: string) => unknown, pageRead: Promise<unknown>) => void;

const pageRead = new Promise((done) => addEventListener("DOMContentLoaded", done));
const loaded = new Map<string, object>();

function compile(name: string): Piece {
  // The page's security policy allows each piece by its hash. A piece leaves its function on its element.
  const script: HTMLScriptElement & { piece?: Piece } = document.createElement("script");
  script.textContent = embeddedText(name) ?? "";
  document.head.append(script);
  script.remove();
  if (!script.piece) throw new Error(`the page is damaged: it lacks ${name}`);
  return script.piece;
}

function load(name: string): unknown {
  const known = loaded.get(name);
  if (known) return known;
  // Hundreds of members are added to a dictionary sooner than to an ordinary object.
  const members: object = Object.create(null);
  loaded.set(name, members);
  compile(name)(members, load, pageRead);
  return members;
}

load("./main.js");
