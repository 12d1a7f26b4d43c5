import { roundFigure } from "../../../engine/numbers.ts";
import { quoted } from "../../../text/phrases.ts";
import { sheetBoolean, sheetNumber } from "../../../text/sheet.ts";
import type { Column, Row } from "./columns.ts";

const scientific = /^\d(?:[.,](\d+))?E\+?(\d+)$/i;
const destroyed = "has lost digits in a spreadsheet; import the original file";
/** What Monkeytype writes for a figure that an old result lacks. */
const absent = /^(|undefined|null|NaN)$/;

/** Reads a row's values and keeps the first fault. After one, the values are only stand-ins. */
export class Cells {
  fault: string | undefined;
  readonly #row: Row;

  constructor(row: Row) {
    this.#row = row;
  }

  #reject(column: Column, wanted: string): void {
    const cell = this.#row(column);
    if (cell === "") this.fault ??= `${column} is missing`;
    else if (scientific.test(cell)) this.fault ??= `${column} ${quoted(cell)} ${destroyed}`;
    else this.fault ??= `${column} ${quoted(cell)} is not ${wanted}`;
  }

  /** A name in lower case, or "" if there is none. */
  name(column: Column, pattern: RegExp, wanted: string): string {
    const cell = this.#row(column);
    const name = absent.test(cell) ? "" : cell.toLowerCase();
    if (!pattern.test(name)) this.#reject(column, wanted);
    return name;
  }

  number(column: Column, most: number, cell = this.#row(column)): number {
    const value = plainNumber(cell) ?? decimalNumber(cell);
    if (value !== undefined && value >= 0 && value <= most) return roundFigure(value);
    this.#reject(column, `a number from 0 to ${most}`);
    return 0;
  }

  optionalNumber(column: Column, most: number): number | undefined {
    const cell = this.#row(column);
    return absent.test(cell) ? undefined : this.number(column, most, cell);
  }

  /** A whole number, with or without thousands separators, if every digit of it is there. */
  whole(column: Column, least: number, most: number, wanted: string): number {
    const value = wholeNumber(this.#row(column));
    if (value !== undefined && value >= least && value <= most) return value;
    this.#reject(column, wanted);
    return least;
  }

  truth(column: Column): boolean {
    const cell = this.#row(column);
    const truth = absent.test(cell) ? false : sheetBoolean(cell);
    if (truth === undefined) this.#reject(column, "true or false");
    return truth ?? false;
  }
}

/** So many digits, and their power of ten, are exact. Their quotient is then what `Number` gives. */
const mostExactDigits = 15;

/** A number as Monkeytype writes it, such as `97.21`. Half a million are read much sooner so. */
function plainNumber(cell: string): number | undefined {
  if (cell === "" || cell.length > mostExactDigits) return undefined;
  let digits = 0;
  let scale = 0;
  for (let at = 0; at < cell.length; at++) {
    const digit = cell.charCodeAt(at) - 48;
    if (digit >= 0 && digit <= 9) {
      digits = digits * 10 + digit;
      scale *= 10;
    } else if (cell[at] === "." && scale === 0 && at > 0 && at < cell.length - 1) scale = 1;
    else return undefined;
  }
  return digits / (scale || 1);
}

/** A number with an exponent, if it is written out as far as `places` decimals. */
function exactScientific(cell: string, places: number): number | undefined {
  const [, decimals = "", exponent] = scientific.exec(cell) ?? [];
  const isExact = exponent !== undefined && decimals.length >= Number(exponent) + places;
  return isExact ? Number(cell.replace(",", ".")) : undefined;
}

function decimalNumber(cell: string): number | undefined {
  return sheetNumber(cell.endsWith("%") ? cell.slice(0, -1) : cell) ?? exactScientific(cell, 2);
}

function wholeNumber(cell: string): number | undefined {
  if (/^\d+$/.test(cell)) return Number(cell);
  const exact = exactScientific(cell, 0);
  if (exact !== undefined) return Math.round(exact);
  const digits = cell.replace(/[.,]0{1,2}$/, "");
  if (/^\d+$/.test(digits)) return Number(digits);
  return /^\d{1,3}([.,'’\s]\d{3})+$/.test(digits) ? Number(digits.replace(/\D/g, "")) : undefined;
}
