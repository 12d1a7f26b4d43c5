import { itemAt } from "../../engine/lists.ts";
import type { DeckName } from "./rules/choices.ts";

export interface Picture {
  readonly art: string;
  /** What sentences call it. */
  readonly name: string;
  /** In the deck that has sprites, the name of the colour behind this one. */
  readonly backdrop?: string | undefined;
}

export interface Deck {
  /** The cells that its widest picture takes. */
  readonly width: number;
  /** Whether a card with room to spare says what its picture is. */
  readonly captioned?: boolean;
  /** Whether its pictures are letters and numbers, which a large card can write large. */
  readonly lettered?: boolean;
  /** Whether `data/art/memory` has a sprite under the name of each picture. */
  readonly drawn?: boolean;
  picture(image: number): Picture;
}

// A board of n pairs uses the first n pictures, so those least alike come first.

// The symbol is for a card that is too small for the sprite, or has no colour.
const drawings = String.raw`
  ><> fish sky        (') apple white      -*- star navy        {Y} tree sky
  /n\ house white     ^.^ cat peach        \1/ boat sky         <3 heart white
  _2> duck navy       o=o car white        @-- flower white     /8\ ghost purple
  @_@ frog white      :O: sun sky          =)> rocket navy      :8) pig white
  0=m key darkGreen   _@/ snail sky        WWW crown purple     (( moon navy
  'T' mushroom lime   }|{ bee sky          _J umbrella white    L_F train white
  \V/ rabbit darkGreen  o^o cherry white   -8- snowman navy     V.V crab peach
  iii cake purple     <(" penguin sky      <>~ kite white       :=< whale sky
  U.U dog lime        ==> carrot white     /_\ bell navy        OvO owl navy
  ~O balloon sky      c[] mug white        ((( rainbow sky      _n_ hat white
  .m. turtle peach    [+] present white    ,i, candle navy      o-o glasses peach
  \_) banana navy     +-- sword purple     4|P cactus peach     [:] dice red
  |> flag sky         <X> diamond navy
`;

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

let drawingWords: string[] | undefined;

function drawing(image: number): Picture {
  drawingWords ??= drawings.trim().split(/\s+/);
  const [art = "", name = "", backdrop] = drawingWords.slice(3 * image - 3);
  return { art, name, backdrop };
}

const alphabet = "ABCDEFGHIJKLMNOPQRSTUVWXYZ";

const decks: Readonly<Record<DeckName, Deck>> = {
  pictures: { width: 3, captioned: true, drawn: true, picture: drawing },
  symbols: { ...tabled(3, symbols), captioned: true },
  emoji: tabled(2, emoji),
  letters: {
    lettered: true,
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
