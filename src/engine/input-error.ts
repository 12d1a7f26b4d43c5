/** A wrong call or an unusable file. Its message names the cause and is shown to the user as it is. */
export class InputError extends Error {
  override readonly name = "InputError";
}
