// The door: who is waiting, the code to scan, and opening, closing and replacing it.

import type { Draft } from "../../core/evening/kinds.ts";
import type { Evening } from "../../core/evening/evening.ts";
import type { Guest } from "../../core/evening/guests.ts";
import type { Log } from "../../core/store/log.ts";
import { toEvening } from "../../core/util/addresses.ts";
import { newToken } from "../../core/util/random.ts";
import { playing } from "../../play/presence.ts";
import { opensHere, printWhere } from "../../play/slips/where.ts";
import { Button } from "../../ui/button.tsx";
import { whyNoLaptop } from "../../ui/frame/laptop.tsx";
import { Page } from "../../ui/frame/page.tsx";
import { usePhone } from "../../ui/frame/phone.ts";
import { t, tn } from "../../ui/language.ts";
import { toast } from "../../ui/messages.ts";
import { back } from "../../ui/router.ts";
import { Row, Rows } from "../../ui/rows.tsx";
import { Empty, Notice } from "../../ui/text.tsx";
import { isAway, isUnsent, WelcomeCode } from "./welcome_code.tsx";

function letIn(evening: Evening): Guest[] {
  const tokens = new Set(evening.door.admitted.values());
  return evening.listed().filter(({ token }) => tokens.has(token));
}

/** Marked present, as everyone is at first, with no sign that they have come. */
function unheardOf(evening: Evening): Guest[] {
  const seated = evening.unshelved().flatMap(({ table }) => playing(table));
  const here = new Set([
    ...letIn(evening).map(({ id }) => id),
    ...evening.guests.hosts.values(),
    ...seated,
  ]);
  return evening.present().filter(({ id, token }) =>
    !here.has(id) && !evening.door.scanned.has(token)
  );
}

function progress(evening: Evening): string {
  const [count, total] = [letIn(evening).length, evening.listed().length];
  return t("Open · let in: {count} of {total}", { count, total });
}

export function DoorRow({ log: { id, evening } }: { log: Log }) {
  return (
    <Row
      title={t("The welcome code")}
      detail={evening.door.isOpen ? progress(evening) : t("One code for every guest to scan")}
      icon="door"
      to={toEvening({ id }, "door")}
    />
  );
}

export function DoorPage({ log }: { log: Log }) {
  const { door, laptop } = usePhone();
  const { evening } = log;
  const [open, unsent, away] = [door.log === log, isUnsent(log), isAway(laptop)];
  const action = (
    <Button
      look={open ? undefined : "primary"}
      icon="door"
      onTap={() => door.setOpen(log, !open)}
    >
      {open ? t("Close the door") : t("Open the door")}
    </Button>
  );
  return (
    <Page title={t("The welcome code")} back={() => back(toEvening(log))} actions={action}>
      {away && (
        <Notice
          alarm={unsent}
          text={unsent
            ? t("Your change has not reached the door yet: for guests, it is as it was.")
            : whyNoLaptop(laptop)}
        />
      )}
      {open && !away && <WelcomeCode log={log} />}
      {!open && (
        <Empty
          title={t("The door is closed")}
          text={t(
            "Once it is open, guests scan one code and tap their name. You let them all in with one tap, and each gets their page.",
          )}
        />
      )}
      {open && <p class="hint welcome-hint">{progress(evening)}</p>}
      <DoorTools log={log} />
    </Page>
  );
}

function DoorTools({ log }: { log: Log }) {
  const { door, store, laptop } = usePhone();
  const [{ evening }, expected] = [log, unheardOf(log.evening)];
  const print = async () => {
    await door.makeCode(log);
    await printWhere(laptop, log, "door")();
  };
  const give = (token: string) => store.record(log, { kind: "door", token });
  const replace = async () => {
    const old = evening.door.token;
    await give(newToken());
    toast(t("The old poster no longer works. Print or show the new one."), {
      undo: () => give(old),
    });
  };
  const mark = (guests: Guest[], status: Guest["status"]) =>
    store.record(log, ...guests.map(({ id }): Draft => ({ kind: "status", guest: id, status })));
  const expect = async () => {
    await mark(expected, "absent");
    toast(tn("{count} guest marked absent.", "{count} guests marked absent.", expected.length), {
      undo: () => mark(expected, "present"),
    });
  };
  return (
    <Rows>
      <Row
        title={t("Print the poster")}
        detail={Boolean(evening.door.poster) && !opensHere(evening.door.poster, laptop) &&
          t("The last one may not open here")}
        icon="print"
        onTap={print}
      />
      {evening.door.isOpen && expected.length > 0 && (
        <Row
          title={t("Mark absent until they come in")}
          detail={tn("{count} guest not seen yet", "{count} guests not seen yet", expected.length)}
          icon="people"
          onTap={expect}
        />
      )}
      {evening.door.token && (
        <Row
          title={t("Replace the code")}
          detail={t("If strangers have it. Those who are in keep their pages.")}
          icon="swap"
          onTap={replace}
        />
      )}
    </Rows>
  );
}
