import { readFileSync } from "node:fs";

export const picturesFile = "node_modules/@iconify-json/fluent-emoji-flat/icons.json";
let icons;

function shapesOf(name) {
  icons ??= JSON.parse(readFileSync(picturesFile, "utf8")).icons;
  if (!icons[name]) throw new Error(`Fluent Emoji has no picture called ${name}`);
  return icons[name].body;
}

/** In a file called `*.pictures.json`, each name of a Fluent Emoji becomes that picture's shapes. */
export const emojiPictures = {
  name: "emoji-pictures",
  load: {
    filter: { id: /\.pictures\.json$/ },
    handler(path) {
      const names = Object.entries(JSON.parse(readFileSync(path, "utf8")));
      return JSON.stringify(Object.fromEntries(names.map(([key, name]) => [key, shapesOf(name)])));
    },
  },
};
