import { mkdirSync, rmSync, statSync } from "node:fs";
import { dirname } from "node:path";
import { errorCode } from "../files/system-error.ts";

/** A lock is held for one small write, so an older one was left by a program that was killed. */
const abandonedMilliseconds = 5000;
const retryMilliseconds = 5;

/** Making a folder is atomic on every system, and fails if it is there. */
function tryToLock(path: string): boolean {
  try {
    mkdirSync(path);
    return true;
  } catch (error) {
    if (errorCode(error) !== "EEXIST") throw error;
  }
  const lockedAt = statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? Date.now();
  if (Math.abs(Date.now() - lockedAt) > abandonedMilliseconds) unlock(path);
  return false;
}

function unlock(path: string): void {
  rmSync(path, { recursive: true, force: true });
}

export function withLock<Value>(path: string, work: () => Value): Value {
  mkdirSync(dirname(path), { recursive: true });
  while (!tryToLock(path)) {
    Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, retryMilliseconds);
  }
  try {
    return work();
  } finally {
    unlock(path);
  }
}
