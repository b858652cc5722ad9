// Under the title of every screen: who is waiting at the door. And the host's answer to them.

import type { Draft } from "../../core/evening/kinds.ts";
import type { Log } from "../../core/store/log.ts";
import type { Caller, Verdict } from "../../core/sync/door.ts";
import { toEvening } from "../../core/util/addresses.ts";
import { newToken } from "../../core/util/random.ts";
import { Button, type Tap } from "../button.tsx";
import { useSignal } from "../hooks.ts";
import { t, tn } from "../language.ts";
import { complain, say, toast } from "../messages.ts";
import { go, path } from "../router.ts";
import { type Phone, usePhone } from "./phone.ts";

/** False while an answer would be a second one, or might go to the wrong person. */
export function answering(phone: Phone, log: Log, caller: Caller, verdict: Verdict): Tap | false {
  const { door, store, laptop } = phone;
  return !door.shifting && !door.isAnswering(caller) && (async () => {
    const known = verdict.let_in ? log.evening.guests.get(verdict.guest) : undefined;
    const { body, error } = await door.answer(log, caller, verdict);
    if (error) return complain(error.message);
    const name = known?.name ?? caller.name;
    if (!body?.guest) return toast(t("Turned away: {name}. They can ask again.", { name }));
    const { guest } = body;
    // That phone has the link now, so only a new slip shuts it out.
    const undo = async () => {
      if (!log.evening.guests.has(guest)) await laptop.sync();
      const status: Draft = { kind: "status", guest, status: known?.status ?? "removed" };
      await store.record(log, { kind: "slip", guest, token: newToken() }, status);
      toast(t("The old slip no longer works. Print or show the new one."));
    };
    toast(t("Let in: {name}.", { name }), { undo });
  });
}

export function Doorbell() {
  const phone = usePhone();
  const { log, callers } = phone.door;
  useSignal(phone.door.knocked, ({ name }) => {
    navigator.vibrate?.(80);
    say(t("At the door: {name}", { name }));
  });
  // While the phone is passed round, it is in a guest's hands.
  if (!log || !callers.length || /\/(door|pass)$/.test(path())) return null;
  const [first] = callers;
  const [choice, ...others] = first.choices;
  const plain = callers.length === 1 && !first.typed && !others.length && !choice.warnings.length;
  const open = () => go(toEvening(log, "door"));
  return (
    <div class="bar-timer">
      <div key={first.id} class="timer-strip door-strip">
        <button type="button" class="clock-open" onClick={open}>
          {callers.length > 1
            ? tn("{count} person at the door", "{count} people at the door", callers.length)
            : (
              <>
                <span>{t("At the door: {name}", { name: first.name })}</span>{" "}
                <b translate={false}>{first.word}</b>
              </>
            )}
        </button>
        <span>
          <Button
            look="primary"
            onTap={plain
              ? answering(phone, log, first, { let_in: true, guest: choice.guest })
              : open}
          >
            {plain ? t("Let in") : t("Reply")}
          </Button>
        </span>
      </div>
    </div>
  );
}
