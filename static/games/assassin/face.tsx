// A playing card of 36 by 50, as `templates/games/assassin/drawings.html` draws it.

import { useDrawings } from "../../ui/frame/drawings.ts";
import { language } from "../../ui/language.ts";
import type { RoleName } from "./deal.ts";

export type Pack = "french" | "spanish";

export function Face({ pack, card }: { pack: Pack; card: RoleName }) {
  useDrawings();
  return (
    <svg viewBox="0 0 36 50" aria-hidden="true">
      <use href={`#assassin-${language}-${pack}-${card}`} />
    </svg>
  );
}
