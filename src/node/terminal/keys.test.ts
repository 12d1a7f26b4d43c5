import { PassThrough } from "node:stream";
import { expect, test } from "vitest";
import { inputDecoder } from "./keys.ts";

function readInputs(stream, receive, habits) {
  const read = inputDecoder(receive, habits);
  stream.on("data", (bytes) => read(bytes, bytes.length));
}

async function decode(...reads) {
  const stream = new PassThrough();
  const inputs = [];
  readInputs(stream, (input) => inputs.push(input));
  for (const read of reads) {
    stream.write(read);
    await new Promise(setImmediate);
  }
  return inputs;
}

async function names(...reads) {
  return (await decode(...reads)).map(({ name }) => name);
}

test("characters, arrows and function keys arrive by name", async () => {
  expect(await names("aZ é日\r\t\x7f\x0e\x1b[A\x1bOD\x1bOP\x1b[[B\x1b[Z")).toEqual([
    ...["a", "Z", "space", "é", "日", "enter", "tab", "backspace", "ctrl+n"],
    ...["up", "left", "f1", "f2", "shift+tab"],
  ]);
});

test.each(["\x08", "\x17", "\x1b\x7f", "\x1b[127;5u", "\x1b[27;5;127~"])(
  "%j deletes a word",
  async (bytes) => {
    expect(await names(bytes)).toEqual(["delete-word"]);
  },
);

test("a lone Esc arrives after 25 ms, not after half a second", async () => {
  const stream = new PassThrough();
  const inputs = [];
  readInputs(stream, (input) => inputs.push(input.name));
  // Timers fire in the order of their deadlines, however slow the machine is.
  stream.emit("data", Buffer.from("\x1b"));
  await new Promise((resolve) => setTimeout(resolve, 26));
  expect(inputs).toEqual(["escape"]);
});

test("sequences, pastes and reports are whole when their bytes come singly amid typing", async () => {
  const bytes = "ab \x1b[Acd\x1bOpef\x1b[200~gh\x1b[201~ij\x1b[<0;3;4Mkl";
  const whole = await decode(bytes);
  expect(whole).toHaveLength(15);
  const inputs = [];
  const read = inputDecoder((input) => inputs.push(input));
  for (const byte of Buffer.from(bytes)) read(Uint8Array.of(byte), 1);
  expect(inputs).toEqual(whole);
});

test("a character or a sequence may be split between reads", async () => {
  const bytes = Buffer.from("日");
  expect(await names(bytes.subarray(0, 1), bytes.subarray(1), "\x1b[", "B")).toEqual([
    "日",
    "down",
  ]);
});

test("a paste is one input, whatever is in it", async () => {
  expect(await decode("\x1b[200~one\r", "\x0etwo\x1b[201~")).toEqual([
    { kind: "paste", text: "one\r\x0etwo" },
  ]);
});

test("Ctrl+C gets out of a paste that never ends", async () => {
  expect(await names("\x1b[200~one\x03a")).toEqual(["ctrl+c", "a"]);
});

test("a left click is one input, and other reports type nothing", async () => {
  const others = "\x1b[<0;5;3m\x1b[<64;1;1M\x1b[M !!\x1b[?62;4c\x1b[>1;95;0c\x1b[12;40R\x1b[I";
  const inputs = await decode(`\x1b[<0;5;3M${others}`);
  expect(inputs.filter(({ kind, text }) => kind === "click" || text)).toEqual([
    { kind: "click", x: 4, y: 2 },
  ]);
});

test("the Linux console's Shift+Tab and the keypad's keys arrive as themselves", async () => {
  expect(await names("\x1b\t\x1bOq\x1bOp\x1bOy\x1bOm\x1bOM")).toEqual([
    ...["shift+tab", "1", "0", "9", "-", "enter"],
  ]);
  expect(await decode("\x1bOq")).toEqual([{ kind: "key", name: "1", text: "1" }]);
});

test("a keyboard that swaps its backspaces, as on Windows, is read by its habits", async () => {
  const stream = new PassThrough();
  const inputs = [];
  const habits = { backspaceIsCtrlH: true, deleteIsCtrlBackspace: true };
  readInputs(stream, ({ name }) => inputs.push(name), habits);
  stream.emit("data", Buffer.from("\x08\x7f"));
  expect(inputs).toEqual(["backspace", "delete-word"]);
});

test("a lost focus is reported, and is no key", () => {
  const stream = new PassThrough();
  const heard = [];
  readInputs(stream, ({ name }) => heard.push(name), { blurred: () => heard.push("blurred") });
  stream.emit("data", Buffer.from("\x1b[O\x1b[Ia"));
  expect(heard).toEqual(["blurred", "a"]);
});
