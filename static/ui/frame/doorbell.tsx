// Under the title of every screen: who is waiting at the door. And the host's answer to them.

import type { Guest } from "../../core/evening/guests.ts";
import type { Draft } from "../../core/evening/kinds.ts";
import type { Log } from "../../core/store/log.ts";
import type { Caller, Verdict } from "../../core/sync/door.ts";
import { toEvening } from "../../core/util/addresses.ts";
import { newToken } from "../../core/util/random.ts";
import { Signal } from "../../core/util/signal.ts";
import { Button, type Tap } from "../button.tsx";
import { useSignal } from "../hooks.ts";
import { t, tn } from "../language.ts";
import { complain, say, type Toast, toast } from "../messages.ts";
import { go, path } from "../router.ts";
import { type Phone, usePhone } from "./phone.ts";

/** What became of an answer, while the welcome code is shown: a toast would cover it. */
export const outcomes = new Signal<Toast>();

function report({ door }: Phone, text: string, options: Omit<Toast, "text"> = {}): void {
  if (door.isShown) outcomes.send({ text, ...options });
  else toast(text, options);
}

/** False while an answer would be a second one, or might go to the wrong person. */
export function answering(phone: Phone, log: Log, caller: Caller, verdict: Verdict): Tap | false {
  const { door } = phone;
  return !door.shifting && !door.isAnswering(caller) && (async () => {
    const before = new Map(log.evening.guests);
    const { body, error } = await door.answer(log, caller, verdict);
    if (error) return complain(error.message);
    const { name } = caller;
    if (!body?.guest) return report(phone, t("Turned away: {name}. They can ask again.", { name }));
    report(phone, t("Let in: {name}.", { name: before.get(body.guest)?.name ?? name }), {
      undo: () => shutOut(phone, log, [body.guest], before),
    });
  });
}

/** The one tap for callers who need no word. False if there is none, or it is on its way. */
export function lettingIn(phone: Phone, log: Log, callers: Caller[]): Tap | false {
  const { door } = phone;
  return callers.length > 0 && !callers.some((caller) => door.isAnswering(caller)) && (async () => {
    const before = new Map(log.evening.guests);
    const { body, error } = await door.letInTogether(log, callers);
    if (error) return complain(error.message);
    const first = callers.find(({ id }) => id === body?.[0]?.id);
    if (!body || !first) return complain(t("The list had just changed. Read it again."));
    const text = body.length > 1
      ? tn("{count} guest let in.", "{count} guests let in.", body.length)
      : t("Let in: {name}.", { name: first.name });
    report(phone, text, {
      undo: () => shutOut(phone, log, body.map(({ guest }) => guest), before),
    });
  });
}

/** Their phones have the links now, so only new slips take a yes back. */
async function shutOut(phone: Phone, log: Log, guests: string[], before: Map<string, Guest>) {
  if (!guests.every((guest) => log.evening.guests.has(guest))) await phone.laptop.sync();
  const drafts = guests.flatMap((guest): Draft[] => [
    { kind: "slip", guest, token: newToken() },
    { kind: "status", guest, status: before.get(guest)?.status ?? "removed" },
  ]);
  await phone.store.record(log, ...drafts);
  if (!(await phone.laptop.sync())) {
    return toast(t("The old slips will stop working once this phone has sent the change."));
  }
  report(
    phone,
    guests.length > 1
      ? t("Their pages and slips no longer work. They can scan the welcome code again.")
      : t("The old slip no longer works. Print or show the new one."),
  );
}

export function Doorbell() {
  const phone = usePhone();
  const { log, callers, isShown, toRead, toLetIn } = phone.door;
  useSignal(phone.door.knocked, ({ name }) => {
    navigator.vibrate?.(80);
    say(t("At the door: {name}", { name }));
  });
  // While the phone is passed round, it is in a guest's hands.
  if (!log || !callers.length || isShown || /\/pass$/.test(path())) return null;
  const [first] = callers;
  const plain = callers.length === 1 && toRead.length === 1 && first.choices.length === 1;
  const open = () => go(toEvening(log, "door"));
  return (
    <div class="bar-timer">
      <div key={first.id} class="timer-strip door-strip">
        <button type="button" class="clock-open" onClick={open}>
          {callers.length > 1
            ? tn("{count} person at the door", "{count} people at the door", callers.length)
            : t("At the door: {name}", { name: first.name })}
        </button>
        <span>
          <Button
            look="primary"
            onTap={plain ? lettingIn(phone, log, toLetIn) : open}
          >
            {plain ? t("Let in") : t("Reply")}
          </Button>
        </span>
      </div>
    </div>
  );
}
