// What to tell the host of an event that does not fit the deal. Only the event is read, so the
// words say nothing that the contradiction itself does not.

import type { Contradiction, Turn } from "../../play/screen.ts";
import { listed, t } from "../../ui/language.ts";
import type { Amours, Cupid, Divorce, Leave, Wedding } from "./rules.ts";

export function contradiction(
  event: Wedding | Divorce | Cupid | Leave,
  { before, name }: Turn<Amours>,
): Contradiction {
  const pair = (...seats: (string | undefined)[]) => ({
    names: listed(seats.flatMap((seat) => seat ? name(seat) : [])),
  });
  const notLovers = (...seats: (string | undefined)[]) => ({
    text: t("These two are not lovers."),
    detail: t("By the app’s roles, {names} were not lovers at that point.", pair(...seats)),
  });
  switch (event.type) {
    case "wedding":
      return notLovers(...event.lovers);
    case "leave":
      return notLovers(event.player, event.lover);
    case "cupid":
      return event.right ? notLovers(...event.named) : {
        text: t("Cupid may not have been wrong."),
        detail: t("That answer does not fit the app’s roles."),
      };
    case "divorce":
      // A denial says two things. Which of them fails is a secret.
      return event.confessed ? notLovers(before.spouseOf(event.accuser), event.named) : {
        text: t("This divorce does not fit the roles."),
        detail: t(
          "By the app’s roles, either the accusation was right, or {names} were not lovers.",
          pair(event.accuser, event.lover),
        ),
      };
  }
}
