/** A wrong call or an unusable file. Its message names the cause and is shown to the user as it is. */
export class InputError extends Error {
  override readonly name = "InputError";
}

/** The message with which something refuses its input, or undefined if it accepts it. */
export function faultOf(parse: () => unknown): string | undefined {
  try {
    parse();
    return undefined;
  } catch (error) {
    if (error instanceof InputError) return error.message;
    throw error;
  }
}
