// Where the party is decides what its paper carries: an address, a name, or the role itself.

import { useState } from "preact/hooks";
import type { Log } from "../../core/store/log.ts";
import { toEvening } from "../../core/util/addresses.ts";
import { type Printing, sheetOf } from "../../play/slips/where.ts";
import { fromTheLaptop } from "../../ui/frame/laptop.tsx";
import { Page } from "../../ui/frame/page.tsx";
import { usePhone } from "../../ui/frame/phone.ts";
import { t } from "../../ui/language.ts";
import { guarded } from "../../ui/messages.ts";
import { back, draft, moveAfter, navigation, path, replace } from "../../ui/router.ts";
import { Row, Rows } from "../../ui/rows.tsx";
import { Question } from "../../ui/text.tsx";
import { moveTo, nameToMoveTo } from "../settings/index.ts";

export function WherePage({ log }: { log: Log }) {
  const phone = usePhone();
  const { job = "slips" } = draft<Printing>();
  const [isTrying, setTrying] = useState(false);
  /** From the screen before this one, so that Back from the sheet skips the question. */
  const open = (query: string, origin = "") => {
    const sheet = sheetOf(log, job, query);
    const stop = navigation.listen(guarded(() => {
      stop();
      return origin ? moveTo(phone, origin, path(), sheet) : location.assign(sheet);
    }));
    back(toEvening(log));
  };
  const elsewhere = () => {
    setTrying(true);
    const trying = nameToMoveTo(phone).catch((failure) => {
      setTrying(false);
      throw failure;
    });
    return moveAfter(trying, (origin) => open("where=elsewhere", origin));
  };
  return (
    <Page title={t("Print")} back={() => back(toEvening(log))} busy>
      {isTrying
        ? <p class="lead" role="status">{t("One moment…")}</p>
        : (
          <Question question={t("Where will you play?")}>
            <Rows>
              <Row
                title={t("On this Wi-Fi")}
                detail={t("The one that you are on now")}
                icon="qr"
                onTap={fromTheLaptop(phone.laptop, () => open("where=here"))}
              />
              <Row
                title={t("Elsewhere")}
                detail={t("On another Wi-Fi, or a phone’s hotspot")}
                icon="globe"
                onTap={fromTheLaptop(phone.laptop, elsewhere)}
              />
              {job !== "door" && (
                <Row
                  title={t("With no network")}
                  detail={t("Roles are printed, and folded inside")}
                  icon="pen"
                  onTap={job === "slips"
                    ? () => replace(toEvening(log, "sealed"))
                    : fromTheLaptop(phone.laptop, () => open("without=slips"))}
                />
              )}
            </Rows>
          </Question>
        )}
    </Page>
  );
}
