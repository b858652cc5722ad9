// The guide inside the app. The laptop drew it; the phone keeps it.

import { useLayoutEffect, useRef } from "preact/hooks";
import { toApp, toRules } from "../../core/util/addresses.ts";
import { followAnchor, show } from "../../pages/guide/anchors.ts";
import { enableSearch } from "../../pages/guide/search.ts";
import { Button } from "../../ui/button.tsx";
import { LanguageButton } from "../../ui/frame/languages.tsx";
import { Page } from "../../ui/frame/page.tsx";
import { language, pack, t } from "../../ui/language.ts";
import { back, draft, go, revise } from "../../ui/router.ts";
import { Row, Rows } from "../../ui/rows.tsx";
import { Section } from "../../ui/text.tsx";
import { Missing, useGuide } from "./cached_guides.tsx";

export { guidesIn } from "./cached_guides.tsx";

interface Props {
  rules: string;
  /** Only a game gives it. */
  players: number;
}

interface Draft {
  /** The number picked in the guide, which outlasts a change of language. */
  players: number;
  /** The id of the heading to open on. */
  section: string;
}

export function GuideButton({ rules, players }: Props) {
  return (
    <Button look="tool" icon="book" onTap={() => go(toRules(rules, players))}>
      {t("Rules")}
    </Button>
  );
}

export function Guides() {
  return (
    <Section title={t("The rules")}>
      <Rows>
        {Object.entries(pack.games).map(([rules, { title, pitch }]) => (
          <Row
            key={rules}
            title={title}
            detail={pitch}
            game={rules}
            to={toRules(rules)}
          />
        ))}
      </Rows>
    </Section>
  );
}

export function GuidePage(props: Props) {
  return (
    <Page title={t("Rules")} back={() => back(toApp())} corner={<LanguageButton />} busy>
      <Article key={language} {...props} />
    </Page>
  );
}

/** As the laptop draws it for a guest's game. The phone keeps only the other order. */
function startOnAnswers(article: Element) {
  article.classList.add("in-game");
  article.querySelector(".masthead")!.after(article.querySelector(".guide-lookup")!);
}

function Article({ rules, players }: Props) {
  const guide = useGuide(rules);
  const markup = guide?.article;
  const holder = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const article = holder.current?.querySelector(".guide");
    if (!article) return;
    const { players: count = players, section } = draft<Draft>();
    const size = article.querySelector(`input[name="players"][value="${count}"]`);
    if (size instanceof HTMLInputElement) size.checked = true;
    if (players && !section) startOnAnswers(article);
    enableSearch(article);
    if (section) show(document.getElementById(section));
  }, [markup]);
  const pick = ({ target }: Event) => {
    if (target instanceof HTMLInputElement && target.name === "players") {
      revise<Draft>({ players: Number(target.value) });
    }
  };
  // Our own file: it holds no user's text.
  if (markup) {
    return (
      <div
        ref={holder}
        onClick={followAnchor} // The address names the screen, so it must not change.
        onChange={pick}
        dangerouslySetInnerHTML={{ __html: markup }}
      />
    );
  }
  return <Missing guide={guide} />;
}
