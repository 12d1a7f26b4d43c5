// The page's only script that runs by itself. The program lies in the page as pieces of inert text,
// and each is compiled when it is first needed, so that the first frame does not wait for them all.

import { compilePiece, embeddedText } from "./embedded.ts";
import type * as Main from "./main.tsx";
import { openDatabase } from "./storage/database.ts";

const pageRead = new Promise((done) => addEventListener("DOMContentLoaded", done));
const loaded = new Map<string, object>();

/** The page starts with the styles of its main piece, which are a fifth of them all. */
function applyAllStyles(): void {
  const first = document.querySelector<HTMLStyleElement>("#first-styles");
  if (!first || first.disabled) return;
  const all = document.createElement("style");
  all.textContent = embeddedText("all-styles") ?? "";
  first.after(all);
  first.disabled = true;
}

function load(name: string): unknown {
  const known = loaded.get(name);
  if (known) return known;
  if (document.readyState !== "loading") applyAllStyles();
  // Hundreds of members are added to a dictionary sooner than to an ordinary object.
  const members: object = Object.create(null);
  loaded.set(name, members);
  compilePiece(name)(members, load, pageRead);
  return members;
}

// The browser opens the database while the main piece is compiled.
const database = openDatabase();
(load("./main.js") as typeof Main).start(database);
