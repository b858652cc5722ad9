// What is needed now and then during a game.

import { attempt, Refusal } from "../../games/fields.js";
import { DEALERS, GAMES } from "../../games/index.js";
import { advance } from "../../games/rules.js";
import { t } from "../../language.js";
import { toast } from "../../ui/messages.js";
import { back, backTo, replace } from "../../ui/router.js";
import { rows, section } from "../parts/controls.js";
import { languageChips } from "../parts/languages.js";
import { printed } from "../parts/links.js";

/** @param {import("./place.js").Place} place @returns {import("../parts/frame.js").Page} */
export function menuPage(place) {
  const { game, state, screen, log } = place;
  const canStop = !(
    attempt(() => advance(GAMES[game.rules], state, { type: "stop" })) instanceof Refusal
  );
  const stop = async () => {
    await place.play({ type: "stop" });
    back(place.path);
  };
  const shelve = async () => {
    await place.note({ kind: "shelve", shelved: true });
    backTo(`/e/${log.id}`, 2);
    toast(t("The game is put away."), {
      undo: () => place.note({ kind: "shelve", shelved: false }),
    });
  };
  return {
    title: t("More"),
    back: () => back(place.path),
    body: [
      rows([
        !state.over && {
          title: t("Someone takes over a seat"),
          detail: t("A guest goes home, and another plays on in their place"),
          icon: "swap",
          tap: () => place.open("seat"),
        },
        !state.over &&
          DEALERS[game.rules] && {
            title: t("The deal"),
            detail: t("Hand out the roles, or let someone look again"),
            icon: "mask",
            tap: () => replace(`${place.path}/deal`),
          },
        ...(screen.menu?.(place) ?? []),
        canStop && {
          title: t("End the game now"),
          detail: t("It is ranked as it stands. You can undo this."),
          icon: "crown",
          tap: stop,
        },
        {
          title: t("Save this game’s record"),
          detail: t("A file for “temoin score”, with no secret"),
          icon: "file",
          tap: printed(`${log.id}/record/${game.id}.json`),
        },
        {
          title: t("Put this game away"),
          detail: t("For a game started by mistake"),
          icon: "bin",
          tap: shelve,
        },
      ]),
      section(t("Language"), languageChips()),
    ],
  };
}
