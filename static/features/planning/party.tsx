// How many are coming, and for how long: all that a programme is proposed from.

import { MAX_GUESTS } from "../../core/evening/entry.ts";
import { hourOf, programmeOf } from "../../core/evening/views/schedule.ts";
import type { Log } from "../../core/store/log.ts";
import { toEvening } from "../../core/util/addresses.ts";
import { Button } from "../../ui/button.tsx";
import { Page } from "../../ui/frame/page.tsx";
import { usePhone } from "../../ui/frame/phone.ts";
import { t } from "../../ui/language.ts";
import { complain } from "../../ui/messages.ts";
import { back, draft, replace, revise } from "../../ui/router.ts";
import { changeOf, problemOf, textsOf } from "./invitation_texts.ts";
import { arrange, type Party, propose, USUAL } from "./proposal.ts";
import { onTheList, save } from "./saving.ts";

type Typed = Record<"guests" | "children" | "day" | "from" | "until", string>;

const [HOUR, DAY] = [60, 24 * 60];
const [FEWEST, SHORTEST, LONGEST] = [2, 30, 12 * HOUR];

function typedFor({ guests, children, start, minutes }: Party): Omit<Typed, "day"> {
  const clock = (minute: number) => new Date(minute * 60_000).toISOString().slice(11, 16);
  const [from, until] = [start, start + minutes].map(clock);
  return { guests: String(guests || ""), children: String(children), from, until };
}

/** Or what is wrong with it. */
function partyOf(typed: Typed): Party | string {
  const [guests, children] = [typed.guests, typed.children || "0"]
    .map((text) => /^\s*\d+\s*$/.test(text) ? Number(text) : NaN);
  const [start, end] = [typed.from, typed.until].map((text) => {
    const [hours, minutes] = text.split(":").map(Number);
    return hours * HOUR + minutes;
  });
  const minutes = (end - start + DAY) % DAY;
  if (!(guests >= FEWEST && guests <= MAX_GUESTS)) {
    return t("Type a number of guests from {low} to {high}.", { low: FEWEST, high: MAX_GUESTS });
  }
  if (!(children <= guests)) return t("Type a number of children from 0 to {guests}.", { guests });
  if (!(minutes >= SHORTEST && minutes <= LONGEST)) {
    return t("A programme lasts from half an hour to twelve hours. Check the times.");
  }
  return { guests, children, start, minutes };
}

export function PartyPage({ log }: { log: Log }) {
  const { store } = usePhone();
  const programme = programmeOf(log.evening);
  const usual = { ...USUAL, start: hourOf(log.evening) ?? USUAL.start, ...onTheList(log) };
  const typed = {
    ...typedFor(programme ?? usual),
    day: textsOf(log.evening.invitation, "").day,
    ...draft<Typed>(),
  };
  const finish = (afresh: boolean) => async () => {
    const party = partyOf(typed);
    if (typeof party === "string") return complain(party);
    const { day } = changeOf("day", typed.day);
    if (problemOf({ day })) return complain(problemOf({ day }));
    if (!programme) {
      replace(toEvening(log, "programme"));
      return save(store, log, propose(party), "", day);
    }
    back(toEvening(log, "programme"));
    const { behind, rounds } = programme;
    if (afresh) await save(store, log, propose(party, rounds), t("Here is a new programme."), day);
    else await save(store, log, arrange(party, behind.games, rounds), "", day);
  };
  const field = (name: keyof Typed, label: string, type?: "date" | "time") => (
    <label class="field">
      <span>{label}</span>
      <input
        {...type ? { type } : { inputMode: "numeric", autocomplete: "off" }}
        value={typed[name]}
        onInput={(event) => revise<Typed>({ [name]: event.currentTarget.value })}
      />
    </label>
  );
  const actions = (
    <>
      {programme && <Button onTap={finish(false)}>{t("Keep my games")}</Button>}
      <Button look="primary" onTap={finish(true)}>{t("Propose a programme")}</Button>
    </>
  );
  return (
    <Page
      title={t("Plan the evening")}
      back={() => back(programme ? toEvening(log, "programme") : toEvening(log))}
      actions={actions}
      busy
    >
      <p class="lead">
        {t("The app proposes games to fill the evening, and lists what to bring.")}
      </p>
      {field("guests", t("Guests, counting you"))}
      {field("children", t("Children among them"))}
      {field("day", t("Date"), "date")}
      <div class="hours">
        {field("from", t("Starts at"), "time")}
        {field("until", t("Ends at"), "time")}
      </div>
    </Page>
  );
}
