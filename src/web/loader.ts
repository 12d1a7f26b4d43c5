// The page's only script that runs by itself. The program lies in the page as pieces of inert text,
// and each is compiled when it is first needed, so that the first frame does not wait for them all.

import { compilePiece } from "./embedded.ts";

const pageRead = new Promise((done) => addEventListener("DOMContentLoaded", done));
const loaded = new Map<string, object>();

function load(name: string): unknown {
  const known = loaded.get(name);
  if (known) return known;
  // Hundreds of members are added to a dictionary sooner than to an ordinary object.
  const members: object = Object.create(null);
  loaded.set(name, members);
  compilePiece(name)(members, load, pageRead);
  return members;
}

load("./main.js");
