import fc from "fast-check";
import { expect, test } from "vitest";
import { valueOrMessage } from "../../../test/support/readers.ts";
import { decodeText } from "./text.ts";

const text = "café\nnext\n";

test.each([
  ["UTF-8 with a byte order mark", Buffer.from(`\ufeff${text}`)],
  ["UTF-16LE", Buffer.from(`\ufeff${text}`, "utf16le")],
  ["UTF-16BE", Buffer.from(`\ufeff${text}`, "utf16le").swap16()],
  ["CRLF", Buffer.from(text.replaceAll("\n", "\r\n"))],
  ["CR", Buffer.from(text.replaceAll("\n", "\r"))],
])("%s gives the same text", (_, bytes) => {
  expect(decodeText(bytes, "a.txt")).toBe(text);
});

test("bytes that do not decode name their line and the flag that helps", () => {
  const bytes = Buffer.from("one\ncafé", "latin1");
  expect(() => decodeText(bytes, "a.txt")).toThrow(/^a.txt, line 2: .*--encoding/);
  expect(decodeText(bytes, "a.txt", "windows-1252")).toBe("one\ncafé");
  expect(() => decodeText(bytes, "a.txt", "klingon")).toThrow('--encoding cannot be "klingon"');
});

test("any bytes give text or a message", () => {
  fc.assert(
    fc.property(fc.uint8Array(), (bytes) => {
      expect(valueOrMessage(() => decodeText(bytes, "a.txt")) ?? "").not.toMatch(/[\0\r\ufffd]/);
    }),
  );
});
