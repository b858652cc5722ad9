// The choice of a guide, when no single game is being played.

import { toApp } from "../../core/util/addresses.ts";
import { Page } from "../../ui/frame/page.tsx";
import { t } from "../../ui/language.ts";
import { back } from "../../ui/router.ts";
import { Guides } from "../learn/index.ts";

export function RulesPage() {
  return (
    <Page title={t("Rules")} back={() => back(toApp())}>
      <Guides />
    </Page>
  );
}
