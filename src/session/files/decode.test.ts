import fc from "fast-check";
import { expect, test } from "vitest";
import { valueOrMessage } from "../../../test/support/readers.ts";
import { decodeText } from "./decode.ts";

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
      expect(valueOrMessage(() => decodeText(bytes, "a.txt")) ?? "").not.toMatch(/[\0\r]/);
    }),
  );
});

test("valid UTF-8 may hold a replacement character", () => {
  expect(decodeText(Buffer.from("a \ufffd b"), "a.txt")).toBe("a \ufffd b");
});

test.each([
  ["a.pdf", "%PDF-1.7\n1 0 obj", /is a PDF\. Save it as plain text/],
  ["a.docx", "PK\x03\x04\0\0", /word processor's document\. Save it as plain text/],
  ["a.doc", "\xd0\xcf\x11\xe0\0", /word processor's document/],
  ["a.rtf", "{\\rtf1\\ansi hello}", /RTF.*Save it as plain text/],
  ["a.xlsx", "PK\x03\x04\0\0", /spreadsheet\. Save it as CSV/],
  ["renamed.txt", "PK\x03\x04\0\0xl/workbook.xml", /spreadsheet/],
  ["a.zip", "PK\x03\x04\0\0", /zip archive/],
])("%s is told what to be saved as", (name, opening, message) => {
  expect(() => decodeText(Buffer.from(opening, "latin1"), name)).toThrow(message);
});

test.each([
  ["shift_jis", "\x93\xfa\x96\x7b", "日本"],
  ["gbk", "\xd6\xd0\xce\xc4", "中文"],
  ["euc-kr", "\xc7\xd1", "한"],
  ["windows-1252", "\x93a\x94", "“a”"],
])("%s is read", (encoding, bytes, wanted) => {
  expect(decodeText(Buffer.from(bytes, "latin1"), "a.txt", encoding)).toBe(wanted);
});
