// What guests announce, as a host reads it and answers it.

import type { Announcement } from "../../core/evening/announcements.ts";
import type { Announcing } from "../../play/screen.ts";
import { listed, t } from "../../ui/language.ts";
import type { Amours, Cupid, Divorce, Wedding } from "./rules.ts";

/** The fold has checked it. */
const eventOf = ({ entry }: Announcement) =>
  entry.event as Wedding | Omit<Divorce, "confessed" | "lover"> | Omit<Cupid, "right">;

export const announcing: Announcing = {
  tell(announcement, name) {
    const event = eventOf(announcement);
    switch (event.type) {
      case "wedding": {
        const [a, b] = event.lovers.map(name);
        return t("{name} and {lover} are getting married.", { name: a, lover: b });
      }
      case "divorce": {
        const spouse = (announcement.table.state as Amours).spouseOf(event.accuser);
        const [accuser, named] = [event.accuser, event.named].map(name);
        const accusation = t("{accuser} asks for a divorce, and accuses {names} of being lovers.", {
          accuser,
          names: listed([name(spouse), named]),
        });
        if (!announcement.denied) return accusation;
        return `${accusation} ${t("{name} denies it.", { name: named })}`;
      }
      case "cupid":
        return t("Cupid accuses {names} of being lovers.", {
          names: listed(event.named.map(name)),
        });
    }
  },

  form(announcement) {
    const event = eventOf(announcement);
    switch (event.type) {
      case "wedding": {
        const { type, lovers: [a, b], witnesses: [v, w] } = event;
        return { type, picks: { a, b, v, w }, needsConsent: true };
      }
      case "divorce": {
        const { type, accuser, named } = event;
        return {
          type,
          picks: { accuser, named, ...(announcement.denied && { confessed: false }) },
        };
      }
      case "cupid":
        return { type: event.type, picks: { a: event.named[0], b: event.named[1] } };
    }
  },

  concerned: ({ a, b, accuser, named, player, lover }) => [a, b, accuser, named, player, lover],
};
