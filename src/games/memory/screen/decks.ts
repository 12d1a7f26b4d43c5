import { itemAt } from "../../../engine/lists.ts";
import { Style } from "../../../ui/style.ts";
import type { DeckName } from "../rules/choices.ts";

export interface Picture {
  readonly art: string;
  /** What sentences call it. */
  readonly name: string;
}

export interface Deck {
  /** The cells that its widest picture takes. */
  readonly width: number;
  /** Whether a card with room to spare says what its picture is. */
  readonly captioned?: boolean;
  picture(image: number): Picture;
}

// A board of n pairs uses the first n pictures, so those least alike come first.

// No name is longer than seven letters, so that each fits on a large card.
const symbols = String.raw`
  ><> fish      $$$ money     :-) smile     ~~~ waves     \o/ cheer
  --> arrow     (@) snail     *** stars     o-o glasses   /^\ hill
  [_] box       ??? riddle    zzz sleep     <3 heart      +++ plus
  d_b music     %%% percent   !!! alarm     777 jackpot   {8} violin
  &&& knots     >:( frown     /// rain      www grass     0=m key
  oOo bubbles   <X> kite      T_T tears     === rails     ^v^ bat
  SOS help      YYY trees     ))) echo      _n_ hat       q.p mouse
  AAA tents     8< snip       \V/ tulip     -O- planet    =D laugh
  ]-[ bridge    ,i, candle    UUU cups      HHH fence     +-- sword
  c[] mug       """ quotes    K-9 dog       1/2 half      EEE combs
`;

const emoji = `
  🐱 cat      🍎 apple     🚀 rocket     🌵 cactus      🎈 balloon
  🐟 fish     🍌 banana    🎸 guitar     🌈 rainbow     🐼 panda
  🔑 key      🍇 grapes    🚲 bicycle    🌻 sunflower   🐙 octopus
  🎲 dice     🍕 pizza     💎 diamond    🐢 turtle      🌙 moon
  🎩 hat      🥕 carrot    🚂 train      🦋 butterfly   🔥 fire
  🏠 house    🍦 ice-cream 👑 crown      🐘 elephant    🍄 mushroom
  📚 books    🐧 penguin   🔔 bell       🍉 watermelon  🐌 snail
  🎁 present  👓 glasses   🦀 crab       🌲 tree        💡 bulb
  🏀 ball     🐝 bee       📷 camera     🍩 doughnut    👻 ghost
  🔨 hammer   🦉 owl       👟 shoe       🚁 helicopter  🐷 pig
`;

/** A deck from a table in which each picture is followed by its name. */
function tabled(width: number, table: string): Deck {
  const words = table.trim().split(/\s+/);
  return {
    width,
    picture: (image) => ({ art: itemAt(words, 2 * image - 2), name: itemAt(words, 2 * image - 1) }),
  };
}

const alphabet = "ABCDEFGHIJKLMNOPQRSTUVWXYZ";

const decks: Readonly<Record<DeckName, Deck>> = {
  pictures: tabled(3, symbols),
  symbols: { ...tabled(3, symbols), captioned: true },
  emoji: tabled(2, emoji),
  letters: {
    width: 3,
    picture(image) {
      // Lower case would be too like the capitals, so numbers follow Z.
      const art = alphabet[image - 1] ?? String(image);
      return { art, name: art };
    },
  },
};

/** Emoji have no ASCII form, so there the symbols stand in. */
export function deckFor(name: DeckName, ascii = false): Deck {
  return decks[ascii && name === "emoji" ? "symbols" : name];
}

// Blue is left to the backs.
const hues = [Style.cyan, Style.green, Style.yellow, Style.magenta, Style.red];

export function hueOf(image: number): Style {
  return itemAt(hues, (image - 1) % hues.length);
}
