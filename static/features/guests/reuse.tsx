// Inviting another evening's guests again.

import { newName } from "../../core/evening/entry.ts";
import { attempt, Refusal } from "../../core/rules/fields.ts";
import type { Log } from "../../core/store/log.ts";
import type { Store } from "../../core/store/store.ts";
import { toEvening } from "../../core/util/addresses.ts";
import { Page } from "../../ui/frame/page.tsx";
import { usePhone } from "../../ui/frame/phone.ts";
import { t } from "../../ui/language.ts";
import { toast } from "../../ui/messages.ts";
import { FEW } from "../../ui/name_search.ts";
import { Names } from "../../ui/names.tsx";
import { back, moveAfter, replace, up } from "../../ui/router.ts";
import { Row, Rows } from "../../ui/rows.tsx";
import { Empty } from "../../ui/text.tsx";
import { describe, latestFirst } from "../home/index.ts";
import { addGuests } from "./adding.ts";
import { show } from "./reading.ts";

export function otherLists(store: Store, log: Log): Log[] {
  return latestFirst(store).filter((other) =>
    other !== log && !other.evening.rehearsal && other.evening.listed().length
  );
}

/** Each guest here stands for one there, so two Chloés there are still two here. */
function missing(here: Log, there: Log): string[] {
  const already = here.evening.listed().map(({ name }) => name);
  return there.evening.listed().map(({ name }) => name).filter((name) => {
    if (attempt(() => newName(name)) instanceof Refusal) return false;
    const index = already.indexOf(name);
    return index < 0 || !already.splice(index, 1);
  });
}

export function ReusePage({ log }: { log: Log }) {
  const { store } = usePhone();
  const [list, others] = [toEvening(log, "guests"), otherLists(store, log)];
  const copy = (other: Log) => {
    const names = missing(log, other);
    if (names.length > FEW) {
      // Of a long list, few evenings invite everyone again.
      const lines = other.evening.listed().map(({ name, child }) => ({
        name,
        child,
        flag: "",
        note: "",
      }));
      return show(log, { reading: { layouts: [], layout: "1", lines, remarks: [] } }, replace);
    }
    const children = other.evening.listed().flatMap(({ name, child }) => (child ? name : []));
    if (names.length) return moveAfter(addGuests(store, log, names, children), () => back(list));
    toast(t("They are all on the list already."));
    back(list);
  };
  return (
    <Page title={t("Reuse a list")} back={() => up(list)}>
      {others.length
        ? (
          <>
            <p class="lead">{t("Tap an evening to invite its guests again.")}</p>
            <Names of={others} name={(other) => other.evening.name} ordered>
              {(shown) => (
                <Rows>
                  {shown.map((other) => (
                    <Row
                      key={other.id}
                      title={other.evening.name}
                      detail={describe(other)}
                      onTap={() => copy(other)}
                    />
                  ))}
                </Rows>
              )}
            </Names>
          </>
        )
        : (
          <Empty
            title={t("No other list")}
            text={t("Type or paste your guests’ names, and your own.")}
          />
        )}
    </Page>
  );
}
