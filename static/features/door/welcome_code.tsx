// Everyone's phone: the one code, the names of those who scanned it, and letting them in.

import { useLayoutEffect, useState } from "preact/hooks";
import type { Log } from "../../core/store/log.ts";
import { Button } from "../../ui/button.tsx";
import { Chip, Chips } from "../../ui/chips.tsx";
import { useStickUnderBar } from "../../ui/frame/bars.ts";
import { lettingIn, outcomes } from "../../ui/frame/doorbell.tsx";
import { whyNoLaptop } from "../../ui/frame/laptop.tsx";
import { usePhone } from "../../ui/frame/phone.ts";
import { useSignal } from "../../ui/hooks.ts";
import { t, tn } from "../../ui/language.ts";
import { guarded, type Toast } from "../../ui/messages.ts";
import { Names } from "../../ui/names.tsx";
import { Notice, Section } from "../../ui/text.tsx";
import { CallerCard } from "./caller.tsx";

/** Showing it opens the door. As a direct child of `Page`, its code stays in view throughout. */
export function WelcomeCode({ log }: { log: Log }) {
  return log.isPart ? null : <OpenDoor log={log} />;
}

function OpenDoor({ log }: { log: Log }) {
  const { door, laptop } = usePhone();
  const open = () => door.setOpen(log, true);
  useLayoutEffect(() => {
    if (door.log !== log) guarded(open)();
    return door.show();
  }, []);
  if (isAway(laptop)) {
    const offline = t("The welcome code will show once this phone is back online.");
    return (
      <Notice text={laptop.link === "offline" && laptop.isPaired ? offline : whyNoLaptop(laptop)} />
    );
  }
  if (door.log !== log) return <Button icon="door" onTap={open}>{t("Open the door")}</Button>;
  return (
    <>
      <Code log={log} />
      {!door.callers.length && (
        <p class="welcome-hint">{t("Everyone scans this code, and taps their name.")}</p>
      )}
      <NamesToRead log={log} />
      <LastOutcome />
      <WordsToCheck log={log} />
    </>
  );
}

export function isAway({ link }: { link: string }): boolean {
  return !["online", "unknown"].includes(link);
}

/** Whether the door was opened, closed or given a new code on this phone only. */
export function isUnsent(log: Log): boolean {
  return log.waiting().some(({ entry }) => entry.kind === "door" || entry.kind === "opening");
}

function Code({ log }: { log: Log }) {
  const { link, summary } = usePhone().laptop;
  const source = `/print/${log.id}/door.svg?${log.evening.door.token.slice(-6)}&${summary.address}`;
  return (
    <div class="welcome-code" ref={useStickUnderBar()}>
      {link === "online" && !isUnsent(log)
        ? <img class="qr" src={source} alt={t("The welcome code")} />
        : <p>{t("One moment…")}</p>}
    </div>
  );
}

/** Never searched or cut short, because the one tap lets in every name here. */
function NamesToRead({ log }: { log: Log }) {
  const phone = usePhone();
  const { toRead, toLetIn } = phone.door;
  if (!toRead.length) return null;
  return (
    <Section title={t("Read these names aloud")}>
      <div class="names-to-read stack close">
        <Chips small>
          {toRead.map((caller) => (
            <Chip
              key={caller.id}
              label={caller.name}
              detail={caller.choices.length
                ? log.evening.guests.get(caller.choices[0].guest)?.hint
                : t("New name")}
              onTap={() => phone.door.doubt(caller)}
            />
          ))}
        </Chips>
        <Button look="primary" steady onTap={lettingIn(phone, log, toLetIn)}>
          {toLetIn.length > 1
            ? tn("Let in {count} guest", "Let in {count} guests", toLetIn.length)
            : t("Let in")}
        </Button>
        <p class="hint">{t("Nobody answers to a name? Tap it to set it aside.")}</p>
      </div>
    </Section>
  );
}

function LastOutcome() {
  const [last, setLast] = useState<Toast>({ text: "" });
  useSignal(outcomes, setLast);
  return (
    <div class={last.text ? "welcome-outcome" : "unseen"}>
      <p role="status">{last.text}</p>
      {last.undo && <Button look="quiet" onTap={last.undo}>{t("Undo")}</Button>}
    </div>
  );
}

function WordsToCheck({ log }: { log: Log }) {
  const { toCheck } = usePhone().door;
  if (!toCheck.length) return null;
  return (
    <Section title={t("Check the word on their phone")}>
      {/* In order of arrival, so that a newcomer moves nobody. */}
      <Names of={toCheck} name={({ name, word }) => `${name} ${word}`} ordered>
        {(shown) => shown.map((caller) => <CallerCard key={caller.id} log={log} caller={caller} />)}
      </Names>
    </Section>
  );
}
