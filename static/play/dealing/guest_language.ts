// The phone in a guest's hands.

import { useLayoutEffect } from "preact/hooks";
import { language, pack, speak } from "../../ui/language.ts";
import type { Place } from "../screen.ts";

/** Empty for a guest who reads the host's, or a language that this Témoin lacks. */
export function languageOf({ evening }: Place, guest = ""): string {
  const code = evening.guests.get(guest)?.language ?? "";
  return code in pack.languages ? code : "";
}

/** Speaks a guest's language while they have the phone. It is not saved, so a reload ends it too. */
export function useLanguageOf(place: Place, guest?: string): void {
  const [{ preferences }, theirs] = [place.phone, languageOf(place, guest)];
  useLayoutEffect(() => {
    const own = language;
    if (!theirs || theirs === own) return;
    const turnTo = (code: string) => {
      speak(code, own);
      preferences.changed.send();
    };
    turnTo(theirs);
    return () => turnTo(own);
  }, [theirs]);
}
