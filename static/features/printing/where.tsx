// Where the party is decides what its paper carries: an address, a name, or the role itself.

import { useState } from "preact/hooks";
import type { Log } from "../../core/store/log.ts";
import { toEvening } from "../../core/util/addresses.ts";
import { type Printing, sheetOf } from "../../play/slips/where.ts";
import { fromTheLaptop } from "../../ui/frame/laptop.tsx";
import { Page } from "../../ui/frame/page.tsx";
import { usePhone } from "../../ui/frame/phone.ts";
import { t } from "../../ui/language.ts";
import { back, cameFrom, draft, moveAfter, replace } from "../../ui/router.ts";
import { Row, Rows } from "../../ui/rows.tsx";
import { Question } from "../../ui/text.tsx";
import { moveTo, nameToMoveTo } from "../settings/index.ts";

export function WherePage({ log }: { log: Log }) {
  const phone = usePhone();
  const { job = "slips" } = draft<Printing>();
  const [isTrying, setTrying] = useState(false);
  // The sheet takes this screen's place, so that Back skips the question.
  const open = (query: string) => location.replace(sheetOf(log, job, query));
  const elsewhere = async () => {
    const [query, from] = ["where=elsewhere", cameFrom() || toEvening(log)];
    setTrying(true);
    await moveAfter(
      nameToMoveTo(phone),
      (origin) => origin ? moveTo(phone, origin, from, sheetOf(log, job, query)) : open(query),
    ).catch((failure) => {
      setTrying(false);
      throw failure;
    });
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
