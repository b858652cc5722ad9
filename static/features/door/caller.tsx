// One request to come in: the word to compare, what to beware of, and the answers.

import { Fragment } from "preact";
import type { Log } from "../../core/store/log.ts";
import type { Caller, Choice, Verdict, Warning } from "../../core/sync/door.ts";
import { Button } from "../../ui/button.tsx";
import { answering } from "../../ui/frame/doorbell.tsx";
import { usePhone } from "../../ui/frame/phone.ts";
import { t } from "../../ui/language.ts";

function warn(warning: Warning, name: string): string {
  switch (warning) {
    case "claimed":
      return t("Another phone was already let in as {name}.", { name });
    case "scanned":
      return t("{name}: this slip has already been opened.", { name });
    case "host":
      return t("{name} holds a host’s or a captain’s phone.", { name });
    case "removed":
      return t("{name} is off the list.", { name });
    case "secret":
      return t("{name} already holds a secret role. The story will note this.", { name });
  }
}

export function CallerCard({ log, caller }: { log: Log; caller: Caller }) {
  const phone = usePhone();
  const { name, word, typed, choices, rival } = caller;
  const answer = (verdict: Verdict) => answering(phone, log, caller, verdict);
  const single = !typed && choices.length === 1;
  const isTaken = ({ warnings }: Choice) => /claimed|scanned/.test(`${warnings}`);
  const turnAway = <Button onTap={answer({ let_in: false })}>{t("Turn away")}</Button>;
  const offer = (choice: Choice) => {
    const { guest, name, warnings } = choice;
    const hint = log.evening.guests.get(guest)?.hint;
    return (
      <Fragment key={guest}>
        {hint && <p class="hint">{single ? hint : `${name} · ${hint}`}</p>}
        {warnings.map((warning) => (
          <p key={warning} class={warning === "secret" ? "hint" : "caller-warning"}>
            {warn(warning, name)}
          </p>
        ))}
        <div class="buttons">
          {single && turnAway}
          <Button
            look={choice === choices[0] && !isTaken(choice) ? "primary" : undefined}
            onTap={answer({ let_in: true, guest })}
          >
            {single ? t("Let in") : t("Let in as {name}", { name })}
          </Button>
          {isTaken(choice) && (
            <Button onTap={answer({ let_in: true, guest, new_slip: true })}>
              {t("Replace the slip, and let in")}
            </Button>
          )}
        </div>
      </Fragment>
    );
  };
  return (
    <article class="caller stack close" aria-label={name}>
      <header>
        <h3>{name}</h3>
        <p class="caller-word" translate={false}>{word}</p>
      </header>
      {rival && (
        <p class="caller-warning">{t("Several phones ask for this name. Check the word.")}</p>
      )}
      {typed && (
        <p class="hint">
          {choices.length ? t("Typed, but perhaps already on your list.") : t("Not on your list.")}
        </p>
      )}
      {choices.map(offer)}
      {!single && (
        <div class="buttons">
          {turnAway}
          {typed && (
            <Button
              look={choices.length ? undefined : "primary"}
              onTap={answer({ let_in: true, guest: "" })}
            >
              {choices.length ? t("Add as someone else") : t("Add and let in")}
            </Button>
          )}
        </div>
      )}
    </article>
  );
}
