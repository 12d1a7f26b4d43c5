// A model of a young child at memory, to measure the easy levels against:
//   coinop arena memory --exec 'node examples/bots/memory-child.js' --against easy
// It misses one in four of the cards that are shown, and holds only the last four that it noticed.
import { createInterface } from "node:readline";

const attention = 0.75;
const span = 4;

let remembered = [];

// A generator of its own, so that every run gives the same figures.
let seed = 1;
function random() {
  seed = (seed * 48271) % 2147483647;
  return seed / 2147483647;
}

function notice({ type, place, image }) {
  if (type !== "turned" || random() > attention) return;
  const others = remembered.filter((card) => card.place !== place);
  remembered = [...others, { place, image }].slice(-span);
}

function partnerOf({ place, image }) {
  return remembered.find((card) => card.image === image && card.place !== place);
}

function choose({ columns, cards }) {
  const placed = cards.map((card, index) => ({
    ...card,
    place: "abcdefghij"[index % columns] + (Math.floor(index / columns) + 1),
  }));
  const faceDown = placed.filter(({ state }) => state === "unturned").map(({ place }) => place);
  remembered = remembered.filter(({ place }) => faceDown.includes(place));

  const open = placed.find(({ state }) => state === "turned");
  const known = open ? partnerOf(open) : remembered.find(partnerOf);
  if (known) return known.place;
  const unknown = faceDown.filter((place) => !remembered.some((card) => card.place === place));
  return unknown[Math.floor(random() * unknown.length)];
}

for await (const line of createInterface({ input: process.stdin })) {
  const { view, events, result } = JSON.parse(line);
  events.forEach(notice);
  if (result) remembered = [];
  else console.log(choose(view));
}
