// The small buttons under a game: undo, redo, the host's own role, and the menu.

import { Arrivals } from "../../core/conflicts/arrivals.ts";
import { endsWithSettlement, unsettle } from "../../core/conflicts/settling.ts";
import { moveOf } from "../../core/evening/corrections.ts";
import type { Step } from "../../core/evening/game.ts";
import { identity } from "../../core/evening/steps.ts";
import { DEALERS } from "../../core/rules/registry.ts";
import { mayRedo, mayUndo, mayUnsettle } from "../../play/role_changes.ts";
import type { At } from "../../play/screen.ts";
import { toRedo, toUndo } from "../../play/steps.ts";
import { tellMove, tellStep } from "../../play/telling.ts";
import { isJustBegun, reopeningEntries } from "../../play/timing.ts";
import { Button } from "../../ui/button.tsx";
import { t } from "../../ui/language.ts";
import { complain, toast } from "../../ui/messages.ts";
import { go } from "../../ui/router.ts";

export function Tools({ place }: At) {
  const { game } = place;
  const [done, undone] = [toUndo(game), toRedo(game)];
  const tell = (steps: Step[]) =>
    steps.map((step) => {
      const added = step.entry.kind === "insert" && moveOf(step.table, step.entry);
      return added ? tellMove(place, added) : tellStep(place, step);
    }).join(" ");
  const take = (kind: "undo" | "redo", steps: Step[]) =>
    place.step(...steps.map(({ entry }) => ({ kind, target: entry.id })));
  const undo = async () => {
    // The host may mean their own last step, and not know that another has come since.
    const arrivals = new Arrivals(place.phone.preferences, game);
    const latest = [place.head, ...done.flatMap(({ entry }) => [entry.id, identity(entry)])];
    if (done.length && latest.some((id) => arrivals.unread.includes(id))) {
      arrivals.markRead(latest);
      const sentence = tell([...done].reverse());
      return complain(
        t("Nothing is undone yet. Tap Undo again to take back: {sentence}", { sentence }),
      );
    }
    if (endsWithSettlement(place.log, game)) {
      if (!await mayUnsettle(place.phone, place.log)) return;
      if (await unsettle(place.phone.store, place.log)) {
        return toast(t("Something recorded on this phone needs your decision."));
      }
    }
    if (isJustBegun(game)) {
      toast(t("Play has not begun, and the clock is back at zero."));
      return place.phone.store.record(place.log, ...reopeningEntries(game));
    }
    if (!await mayUndo(place, done)) return;
    // Said at once, to be painted with the rest. A refusal replaces it.
    toast(t("Undone: {sentence}", { sentence: tell([...done].reverse()) }));
    await take("undo", done);
  };
  const redo = async () => {
    if (!await mayRedo(place, undone)) return;
    toast(t("Redone: {sentence}", { sentence: tell(undone) }));
    await take("redo", undone);
  };
  return (
    <>
      <Button
        look="tool"
        icon="undo"
        onTap={(done.length > 0 || isJustBegun(game) || endsWithSettlement(place.log, game)) &&
          undo}
      >
        {t("Undo")}
      </Button>
      <Button look="tool" icon="redo" onTap={undone.length > 0 && redo}>{t("Redo")}</Button>
      {game.rules in DEALERS && (
        <Button
          look="tool"
          icon="mask"
          onTap={() => go(place.address("role"))}
        >
          {t("My role")}
        </Button>
      )}
      <Button look="tool" icon="more" onTap={() => go(place.address("menu"))}>{t("More")}</Button>
    </>
  );
}
