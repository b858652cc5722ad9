// For a table that cannot decide who starts.

import { below } from "../core/util/random.ts";
import { Button } from "../ui/button.tsx";
import { t } from "../ui/language.ts";

export function DrawLots(
  { among, onDraw }: { among: readonly string[]; onDraw(seat: string): unknown },
) {
  return (
    <Button icon="swap" onTap={() => onDraw(among[below(among.length)])}>
      {t("Draw who starts")}
    </Button>
  );
}
