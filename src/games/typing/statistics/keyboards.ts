/** The unshifted keys of each layout, row by row from the digits down. */
export const keyboards = {
  qwerty: ["1234567890-=", "qwertyuiop[]", "asdfghjkl;'", "zxcvbnm,./"],
  qwertz: ["1234567890ß´", "qwertzuiopü+", "asdfghjklöä#", "yxcvbnm,.-"],
  azerty: ["&é\"'(-è_çà)=", "azertyuiop^$", "qsdfghjklmù*", "wxcvbn,;:!"],
  dvorak: ["1234567890[]", "',.pyfgcrl/=", "aoeuidhtns-", ";qjkxbmwvz"],
  colemak: ["1234567890-=", "qwfpgjluy;[]", "arstdhneio'", "zxcvbkm,./"],
} as const;

export type KeyboardName = keyof typeof keyboards;

export function isKeyboardName(name: unknown): name is KeyboardName {
  return typeof name === "string" && Object.hasOwn(keyboards, name);
}
