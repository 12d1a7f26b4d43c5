// What every Storage must do. The cases need no test runner, so that a browser can run them too.

export const storageContract = [
  {
    name: "a missing file has no text, stamp or place in a list",
    run: async (storage) => [
      storage.read("saves/a.jsonl"),
      await storage.readEdited("config.toml"),
      storage.stamp("saves/a.jsonl"),
      storage.list("saves"),
      storage.readAfter("history.jsonl", undefined).text,
      storage.remove("saves/a.jsonl"),
    ],
    expected: [undefined, undefined, undefined, [], "", undefined],
  },
  {
    name: "what is written is read, in any script, until it is replaced or removed",
    async run(storage) {
      storage.write("config.toml", "José 日本 😀\n");
      const seen = [storage.read("config.toml"), await storage.readEdited("config.toml")];
      storage.write("config.toml", "");
      seen.push(storage.read("config.toml"));
      storage.remove("config.toml");
      return [...seen, storage.read("config.toml")];
    },
    expected: ["José 日本 😀\n", "José 日本 😀\n", "", undefined],
  },
  {
    name: "a folder lists its own files, sorted",
    run(storage) {
      for (const name of ["saves/b", "saves/a", "replays/c", "savesx"]) storage.write(name, "x");
      return storage.list("saves");
    },
    expected: ["a", "b"],
  },
  {
    name: "appended lines never join a torn one",
    run(storage) {
      storage.append("history.jsonl", "one\n");
      storage.append("history.jsonl", "tor");
      storage.append("history.jsonl", "two\n");
      return storage.read("history.jsonl");
    },
    expected: "one\ntor\ntwo\n",
  },
  {
    name: "a mark gives what came after it",
    run(storage) {
      storage.append("history.jsonl", "é日\n");
      const first = storage.readAfter("history.jsonl", undefined);
      storage.append("history.jsonl", "two\n");
      const second = storage.readAfter("history.jsonl", first.mark);
      const third = storage.readAfter("history.jsonl", second.mark);
      return [first, second, third].map(({ text, isWhole }) => [text, isWhole]);
    },
    expected: [
      ["é日\n", true],
      ["two\n", false],
      ["", false],
    ],
  },
  {
    name: "a mark gives the whole of a file that was replaced, and so does nonsense",
    run(storage) {
      storage.write("history.jsonl", "one\n");
      const { mark } = storage.readAfter("history.jsonl", undefined);
      const readings = ["two\nthree\n", "x"].map((text) => {
        storage.write("history.jsonl", text);
        return storage.readAfter("history.jsonl", mark);
      });
      readings.push(storage.readAfter("history.jsonl", "-3 nonsense"));
      return readings.map(({ text, isWhole }) => [text, isWhole]);
    },
    expected: [
      ["two\nthree\n", true],
      ["x", true],
      ["x", true],
    ],
  },
  {
    name: "a conditional append needs the latest revision",
    run(storage) {
      const name = "saves/a.jsonl";
      const toMissing = storage.appendIfUnchanged(name, "lost\n", "1");
      storage.write(name, "one\n");
      const { revision } = storage.stamp(name);
      const next = storage.appendIfUnchanged(name, "two\n", revision);
      const stale = storage.appendIfUnchanged(name, "lost\n", revision);
      return [toMissing, next === storage.stamp(name).revision, stale, storage.read(name)];
    },
    expected: [undefined, true, undefined, "one\ntwo\n"],
  },
];
