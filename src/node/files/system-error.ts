import { getSystemErrorMap } from "node:util";

export function errorCode(error: unknown): string | undefined {
  return (error as NodeJS.ErrnoException | undefined)?.code;
}

/** What went wrong, in words: `permission denied`, without Node's code, call and path. */
export function causeOf(error: unknown): string {
  if (!(error instanceof Error)) return String(error);
  if (errorCode(error) === "EISDIR") return "it is a folder";
  const { errno } = error as NodeJS.ErrnoException;
  return (errno !== undefined && getSystemErrorMap().get(errno)?.[1]) || error.message;
}
