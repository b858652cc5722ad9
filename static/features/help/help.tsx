// The help inside the app. The laptop drew it; the phone keeps it, one file a language.

import { toApp, toHelp } from "../../core/util/addresses.ts";
import { useKeptJson } from "../../ui/frame/kept_json.ts";
import { LanguageButton } from "../../ui/frame/languages.tsx";
import { Page } from "../../ui/frame/page.tsx";
import { language, t } from "../../ui/language.ts";
import { back, go } from "../../ui/router.ts";
import { Row } from "../../ui/rows.tsx";

export function helpIn(code: string): string {
  return `help/${code}.json`;
}

export function HelpRow() {
  return <Row title={t("Help")} icon="help" to={toHelp()} />;
}

/** With no `page`, or one that this version lacks, the list of pages. */
export function HelpPage({ page = "" }: { page?: string }) {
  const pages = useKeptJson<Record<string, string>>(helpIn(language));
  const missing = t("The help is not on this phone yet. It needs a connection, once.");
  const markup = pages && pages[Object.hasOwn(pages, page) ? page : ""];
  const leave = () => back(page ? toHelp() : toApp());
  return (
    <Page title={t("Help")} back={leave} corner={<LanguageButton />} busy>
      {markup
        // Our own file: it holds no user's text.
        ? <div onClick={followLink} dangerouslySetInnerHTML={{ __html: markup }} />
        : <p class="lead">{pages === null ? missing : t("One moment…")}</p>}
    </Page>
  );
}

function followLink(event: Event): void {
  const link = event.target instanceof Element && event.target.closest<HTMLElement>("[data-page]");
  if (!link) return;
  event.preventDefault();
  go(toHelp(link.dataset.page));
}
