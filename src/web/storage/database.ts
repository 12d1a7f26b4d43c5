import { type DBSchema, type IDBPDatabase, openDB } from "idb";

/**
 * Orders a file's pieces: a time that only rises, and the name of the tab. With the text's length,
 * which coinop 0.2 left out, the keys alone tell how long a file is.
 */
export type Order = [time: number, tab: string, length: number] | [time: number, tab: string];

export interface Piece {
  readonly name: string;
  readonly order: Order;
  readonly text: string;
  readonly changedAt: number;
}

export interface UserFile {
  readonly name: string;
  /** coinop 0.2 stored a Blob, which WebKit may refuse. */
  readonly content: Uint8Array<ArrayBuffer> | Blob;
  readonly openedAt: number;
}

interface Schema extends DBSchema {
  /** A stored file is its pieces in order. Appending adds a piece, so two tabs cannot clash. */
  pieces: { key: [string, Order]; value: Piece };
  /** Books and lists that were dropped or picked, so that the shelf can open them again. */
  files: { key: string; value: UserFile };
}

export type Database = IDBPDatabase<Schema>;

export async function openDatabase(name = "coinop"): Promise<Database> {
  return openDB<Schema>(name, 1, {
    upgrade(database) {
      database.createObjectStore("pieces", { keyPath: ["name", "order"] });
      database.createObjectStore("files", { keyPath: "name" });
    },
  });
}
