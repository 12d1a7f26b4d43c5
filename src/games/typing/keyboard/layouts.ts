import { isLayoutName, type LayoutName } from "../layout-names.ts";
import type { KeyboardOption } from "../rules/teaching-options.ts";
import type { Layout } from "./layout.ts";
import { readLayout } from "./layout-file.ts";

const usDigits = "`1234567890-=";

/** Each layout as the lines of a layout file. */
const written: Record<LayoutName, readonly string[]> = {
  qwerty: [usDigits, "qwertyuiop[]\\", "asdfghjkl;'", "zxcvbnm,./"],
  uk: ['`¬ 1 2" 3£ 4567890-=', "qwertyuiop[]", "asdfghjkl; '@ #~", "\\zxcvbnm,./", "altgr: 4€"],
  qwertz: [
    '^° 1! 2" 3§ 4$ 5% 6& 7/ 8( 9) 0= ß? ´`',
    "qwertzuiopü +*",
    "asdfghjklöä #'",
    "<> yxcvbnm ,; .: -_",
    "altgr: q@ e€ 7{ 8[ 9] 0} ß\\ +~ <|",
    "dead: ^ ´ `",
  ],
  azerty: [
    "² &1 é2 \"3 '4 (5 -6 è7 _8 ç9 à0 )° =+",
    "azertyuiop ^¨ $£",
    "qsdfghjklm ù% *µ",
    "<> wxcvbn ,? ;. :/ !§",
    "altgr: é~ \"# '{ ([ -| è` _\\ à@ )] =} e€",
    "dead: ^ ¨",
  ],
  spanish: [
    "ºª 1! 2\" 3· 4$ 5% 6& 7/ 8( 9) 0= '? ¡¿",
    "qwertyuiop `^ +*",
    "asdfghjklñ ´¨ ç",
    "<> zxcvbnm ,; .: -_",
    "altgr: º\\ 1| 2@ 3# 4~ e€ `[ +] ´{ ç}",
    "dead: ` ^ ´ ¨",
  ],
  czech: [
    ";° +1 ě2 š3 č4 ř5 ž6 ý7 á8 í9 é0 =% ´ˇ",
    "qwertzuiop ú/ )(",
    "asdfghjkl ů\" §! ¨'",
    "\\| yxcvbnm ,? .: -_",
    "altgr: ;` ž^ a~ e€ f[ g] ů$ x# c& v@ b{ n} ,< .> -*",
    "dead: ´ ˇ ¨ °",
  ],
  russian: [
    'ё 1! 2" 3№ 4; 5% 6: 7? 8* 9( 0) -_ =+',
    "йцукенгшщзхъ \\/",
    "фывапролджэ",
    "ячсмитьбю .,",
  ],
  dvorak: ["`1234567890[]", "',.pyfgcrl/=\\", "aoeuidhtns-", ";qjkxbmwvz"],
  colemak: [usDigits, "qwfpgjluy;[]\\", "arstdhneio'", "zxcvbkm,./"],
  "colemak-dh": [usDigits, "qwfpbjluy;[]\\", "arstgmneio'", "xcdvzkh,./"],
  workman: [usDigits, "qdrwbjfup;[]\\", "ashtgyneoi'", "zxmcvkl,./"],
};

export function layoutText(name: LayoutName): string {
  return written[name].join("\n");
}

const read: Partial<Record<LayoutName, Layout>> = {};

export function builtInLayout(name: LayoutName): Layout {
  read[name] ??= readLayout(layoutText(name), name);
  return read[name];
}

/** The layout that a round carries. */
export function layoutOf({ name, text }: KeyboardOption): Layout {
  if (text !== undefined) return readLayout(text, name);
  return builtInLayout(isLayoutName(name) ? name : "qwerty");
}
