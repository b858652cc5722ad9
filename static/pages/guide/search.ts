// A guide's search, in the app and on the server's page. It reads the guide that is on screen, so
// it needs no network.

import { hasTerm, search, termsOf, WORDS } from "./matching.ts";

interface Passage {
  element: Element;
  heading: Element;
}

/** Brings to life the field of `templates/guide/answers.html`. */
export function enableSearch(guide: Element): void {
  const part = (selector: string) => guide.querySelector<HTMLElement>(selector)!;
  const field = part(".guide-search input") as HTMLInputElement;
  const [status, found] = [part(".guide-search [role=status]"), part(".guide-found")];
  const answers = [...guide.querySelectorAll<HTMLElement>(".guide-answers li")];
  const passages = passagesOf(guide);
  const texts = [...answers.map(textOf), ...passages.map(withHeadings)];

  field.addEventListener("input", () => {
    const terms = termsOf(field.value);
    const { places, partial } = search(texts, terms);
    answers.forEach((answer, place) => answer.hidden = !places.includes(place));
    part(".guide-answers").hidden = answers.every((answer) => answer.hidden);
    const kept = passages.filter((_, place) => places.includes(answers.length + place));
    found.textContent = "";
    if (terms.length) found.append(...results(kept));
    highlight(found, terms);
    const outcome = !places.length ? "none" : partial ? "closest" : "found";
    const sentence = terms.length ? status.dataset[outcome]! : "";
    status.textContent = sentence.replace("{count}", String(places.length));
  });
  // The keyboard would cover what was found.
  field.addEventListener("keydown", ({ key }) => key === "Enter" && field.blur());
  part(".guide-search").hidden = false;
}

/** Every paragraph, item, caption and row, with the lesson's last since they only sum up. */
function passagesOf(guide: Element): Passage[] {
  const passages: Passage[] = [];
  let heading: Element | undefined;
  for (const element of guide.querySelectorAll("h2, h3[id], p, li, figcaption, tbody tr")) {
    if (element.closest(".guide-lookup, .slide-folio") || element.querySelector("p")) continue;
    if (element.matches("h2, h3")) heading = element;
    else if (heading) passages.push({ element, heading });
  }
  passages.forEach(({ element }, index) => element.id ||= `passage-${index + 1}`);
  const inLesson = ({ element }: Passage) => Number(element.closest(".slide") !== null);
  return passages.sort((a, b) => inLesson(a) - inLesson(b));
}

function withHeadings({ element, heading }: Passage): string {
  const table = element.closest("table");
  const title = element.closest(".slide")?.querySelector("h3");
  const parts = [heading, title, table?.caption, table?.tHead, element];
  return parts.map((part) => part ? textOf(part) : "").join(" ");
}

function textNodes(root: Element): Text[] {
  const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  const nodes: Text[] = [];
  while (walker.nextNode()) nodes.push(walker.currentNode as Text);
  return nodes;
}

/** Not `textContent`, which may run two cells into one word. */
function textOf(element: Element): string {
  return textNodes(element).map(({ data }) => data).join(" ");
}

/** One item a section: a link to its first passage, then each in full, with its ruling's mark. */
function results(passages: Passage[]): Element[] {
  const items = new Map<Element, Element>();
  const tables = new Map<Element, HTMLTableElement>();
  for (const { element, heading } of passages) {
    const item = items.get(heading) ?? itemFor(heading, element.closest(".slide") ?? element);
    items.set(heading, item);
    const table = element.closest("table");
    if (table && !tables.has(table)) tables.set(table, item.appendChild(withoutRows(table)));
    const copy = table
      ? tables.get(table)!.tBodies[0].insertRow()
      : item.appendChild(document.createElement("p"));
    copy.append(...element.cloneNode(true).childNodes);
  }
  return [...items.values()];
}

function itemFor(heading: Element, target: Element): Element {
  const item = document.createElement("li");
  const link = item.appendChild(document.createElement("a"));
  link.href = `#${target.id}`;
  link.textContent = heading.textContent;
  return item;
}

function withoutRows(table: HTMLTableElement): HTMLTableElement {
  const copy = table.cloneNode(true) as HTMLTableElement;
  copy.tBodies[0].textContent = "";
  return copy;
}

function highlight(root: Element, terms: string[]): void {
  for (const node of textNodes(root)) {
    const pieces = node.data.split(WORDS).map((piece) =>
      terms.some((term) => hasTerm(piece, term))
        ? Object.assign(document.createElement("mark"), { textContent: piece })
        : piece
    );
    node.replaceWith(...pieces);
  }
  root.normalize();
}
