import { type DBSchema, type IDBPDatabase, openDB } from "idb";

export interface Piece {
  readonly name: string;
  /** Orders a file's pieces. It is a time that only rises, and the name of the tab. */
  readonly order: readonly [number, string];
  readonly text: string;
  readonly changedAt: number;
}

export interface UserFile {
  readonly name: string;
  readonly content: Blob;
  readonly openedAt: number;
}

interface Schema extends DBSchema {
  /** A stored file is its pieces in order. Appending adds a piece, so two tabs cannot clash. */
  pieces: { key: [string, [number, string]]; value: Piece };
  /** Books and lists that were dropped or picked, so that the shelf can open them again. */
  files: { key: string; value: UserFile };
}

export type Database = IDBPDatabase<Schema>;

export function openDatabase(name = "coinop"): Promise<Database> {
  return openDB<Schema>(name, 1, {
    upgrade(database) {
      database.createObjectStore("pieces", { keyPath: ["name", "order"] });
      database.createObjectStore("files", { keyPath: "name" });
    },
  });
}

export function piecesOf(name: string): IDBKeyRange {
  return IDBKeyRange.bound([name, [-Infinity]], [name, [Infinity]]);
}
