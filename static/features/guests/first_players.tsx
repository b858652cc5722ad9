// Who plays, when there are no guests yet. One tap makes the evening, its guests and its game.

import { useContext, useRef } from "preact/hooks";
import type { Draft } from "../../core/evening/kinds.ts";
import { Fields, type Json } from "../../core/rules/fields.ts";
import { Log } from "../../core/store/log.ts";
import { toApp, toEvening, toGame, toNewGame } from "../../core/util/addresses.ts";
import { toggled } from "../../core/util/lists.ts";
import { newId, newToken } from "../../core/util/random.ts";
import { Screens } from "../../play/screen.ts";
import { Button } from "../../ui/button.tsx";
import { Chip, Chips } from "../../ui/chips.tsx";
import { usualEveningName } from "../../ui/frame/evening_name.ts";
import { someOf } from "../../ui/frame/names.ts";
import { Page } from "../../ui/frame/page.tsx";
import { type Phone, usePhone } from "../../ui/frame/phone.ts";
import { pack, t, tn } from "../../ui/language.ts";
import { back, draft, moveAfter, replace, revise } from "../../ui/router.ts";
import { Row, Rows } from "../../ui/rows.tsx";
import { Section } from "../../ui/text.tsx";
import { latestFirst } from "../home/index.ts";
import { GuideButton } from "../learn/index.ts";
import {
  fewest,
  gameEntries,
  most,
  type Order,
  type Seating,
  sizeFault,
} from "../seating/index.ts";
import { readText, show } from "./reading.ts";
import { hostFirst, isPlainList, namesIn } from "./typed_names.ts";

/** `resting` has the names of the guests who sit this game out. */
type Choices = { resting: string[]; options: Json };
type Person = { id: string; name: string; child?: boolean };

// Kept on the phone until they are guests, so that trying another game or its rules loses none.
const [OWN, OTHERS] = ["typed own name", "typed names"];

/** With no `log`, it starts an evening. */
export function FirstPlayersPage({ log, rules }: { log?: Log; rules: string }) {
  const phone = usePhone();
  const { store, laptop, preferences } = phone;
  const { seated, Options } = useContext(Screens)[rules];
  const { resting = [], options = {} } = draft<Choices>();
  const last = lastParty(phone);
  const own = preferences.recall(OWN) || null;
  const typed = {
    own: own?.trimStart() ?? last?.host?.name ?? "",
    others: preferences.recall(OTHERS) ?? "",
  };
  const isPlain = isPlainList(typed.others);
  const people = hostFirst(typed.own, isPlain ? typed.others : "")
    .map((name): Person => ({ id: newId(), name }));
  const keys = people.map(({ name }, index) =>
    `${people.slice(0, index).filter((other) => other.name === name).length} ${name}`
  );
  const players = people.filter((_, index) => !resting.includes(keys[index])).map(({ id }) => id);
  const hasHost = namesIn(typed.own).length > 0;
  const fault = hasHost ? isPlain && sizeFault(rules, players.length) : t("Type your name first.");

  /** Moves on before the disk answers, so that there is no second tap. */
  const record = async (
    guests: Person[],
    host: Person | undefined,
    more: Draft[],
    move: (log: Log) => void,
  ) => {
    const into = log ?? Log.blank(newId());
    const before = into.evening.ids.size;
    const saving = store.record(
      into,
      ...(log
        ? []
        : [{ id: into.id, kind: "evening", name: usualEveningName(store.now()) } as const]),
      ...guests.flatMap(guestEntries),
      ...(host ? [{ kind: "host", guest: host.id, phone: preferences.phoneId } as const] : []),
      ...more,
    );
    if (into.evening.ids.size > before) {
      for (const field of [OWN, OTHERS]) preferences.remember(field, "");
      move(into);
    }
    await saving;
  };
  const toPlayers = (log: Log) => replace<Seating>(toNewGame(log, rules), { options });
  const start = () => {
    const id = newId();
    const game = gameEntries({ id, rules, players, options });
    return record(people, people[0], game, (log) => replace(toGame(log, { id })));
  };
  const check = () =>
    moveAfter(
      readText(laptop, typed.others),
      (read) =>
        read && record(people, people[0], [], (log) => {
          toPlayers(log);
          show(log, read);
        }),
    );
  const seat = () =>
    record(
      people,
      people[0],
      [],
      (log) =>
        replace<Order>(toEvening(log, "seating"), {
          games: [rules],
          options: { [rules]: options },
        }),
    );
  const reuse = ({ guests, host }: Party) => record(guests, host, [], toPlayers);

  return (
    <Page
      title={pack.games[rules].title}
      back={() => back(log ? toEvening(log) : toApp())}
      corner={<GuideButton rules={rules} players={players.length} />}
      actions={
        <>
          <p class="verdict" aria-live="polite">
            {fault || (isPlain && tn("{count} player", "{count} players", players.length))}
          </p>
          {hasHost && players.length > most(rules) && players.length >= 2 * fewest(rules) && (
            <Button onTap={seat}>{t("Several tables")}</Button>
          )}
          <Button look="primary" onTap={!fault && (isPlain ? start : check)}>
            {t("Continue")}
          </Button>
        </>
      }
      busy
    >
      <Section title={t("Who plays?")}>
        {last && !typed.others && (
          <Rows>
            <Row
              title={t("The same guests as last time")}
              detail={someOf(last.guests.map(({ name }) => name))}
              icon="people"
              onTap={() => reuse(last)}
            />
          </Rows>
        )}
        <NameFields {...typed} seated={seated} />
        {isPlain && people.length > 1 && (
          <Chips small>
            {people.map(({ id, name }, index) => (
              <Chip
                key={keys[index]}
                label={name}
                detail={hasHost && !index && t("That’s you")}
                pressed={players.includes(id)}
                onTap={() => revise<Choices>({ resting: toggled(resting, keys[index]) })}
              />
            ))}
          </Chips>
        )}
      </Section>
      {Options && !fault && (
        <Section title={t("Options")}>
          <Options
            chosen={new Fields(options)}
            change={(changes) => revise<Choices>({ options: { ...options, ...changes } })}
          />
        </Section>
      )}
    </Page>
  );
}

function NameFields({ own, others, seated }: { own: string; others: string; seated?: boolean }) {
  const { preferences } = usePhone();
  const next = useRef<HTMLTextAreaElement>(null);
  // The first of a pasted list may not be the host, who would then be shown another's role.
  const pasteList = (event: ClipboardEvent) => {
    const text = event.clipboardData?.getData("text") ?? "";
    if (namesIn(text).length < 2) return;
    event.preventDefault();
    preferences.choose(OTHERS, `${others}\n${text}`.trim());
  };
  const moveOn = (event: KeyboardEvent) => {
    if (event.key !== "Enter" || event.isComposing) return;
    event.preventDefault();
    next.current?.focus();
  };
  const plain = { autocomplete: "off", autocapitalize: "words", spellcheck: false } as const;
  return (
    <>
      <label class="field">
        <span>{t("Your name")}</span>
        <input
          {...plain}
          enterkeyhint="next"
          value={own}
          onPaste={pasteList}
          onKeyDown={moveOn}
          // The space tells a field that was emptied from one that was never touched.
          onInput={(event) => preferences.choose(OWN, ` ${event.currentTarget.value}`)}
        />
      </label>
      <label class="field">
        <span>{seated ? t("The others, in the order in which they sit") : t("The others")}</span>
        <textarea
          {...plain}
          ref={next}
          rows={4}
          placeholder={t("One name a line, or paste a list")}
          value={others}
          onInput={(event) => preferences.choose(OTHERS, event.currentTarget.value)}
        />
      </label>
    </>
  );
}

function guestEntries({ id, name, child }: Person): Draft[] {
  const guest = { id, kind: "guest", name, token: newToken() } as const;
  return child ? [guest, { kind: "child", guest: id, child }] : [guest];
}

interface Party {
  guests: Person[];
  host?: Person;
}

/** Those who came to this phone's latest evening, ready to be added to another. */
function lastParty({ store, preferences }: Phone): Party | undefined {
  const log = latestFirst(store).find(({ header, evening }) =>
    !header.lent && !evening.rehearsal && evening.games.size && evening.present().length
  );
  if (!log) return;
  const came = log.evening.present();
  const guests = came.map(({ name, child }) => ({ id: newId(), name, child }));
  const me = log.evening.guests.hosts.get(preferences.phoneId);
  return { guests, host: guests[came.findIndex(({ id }) => id === me)] };
}
