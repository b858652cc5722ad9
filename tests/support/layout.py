"""What is wrong with a screen: its fit, its targets, what axe says, and a board’s overflow."""

from axe_playwright_python.base import AXE_SCRIPT

WCAG = {"type": "tag", "values": ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"]}
CONTRAST = {"type": "rule", "values": ["color-contrast"]}

SMALL_TARGETS = """() => [...document.querySelectorAll("button, a.row, a.button")]
    .map((element) => [element.textContent, element.getBoundingClientRect()])
    .filter(([, box]) => box.width && Math.min(box.width, box.height) < 47.5)
    .map(([text]) => text)"""
# As a browser's own setting for large text does. Sheets are sized for paper, and scroll.
LARGE_TEXT = """() => {
    const { style } = document.documentElement;
    style.fontSize = "200%";
    const wide = document.documentElement.scrollWidth > 320;
    const out = [...document.querySelectorAll("body *")].findLast(
        (element) => wide && element.getBoundingClientRect().right > 321);
    style.fontSize = "";
    return wide ? [`overflows with 200% text: ${out?.outerHTML.slice(0, 120)}`] : [];
}"""
AXE = """async ([runOnly, enabled]) => {
    const rules = { "color-contrast": { enabled } };
    const options = { runOnly, rules, resultTypes: ["violations"], preload: false };
    const { violations } = await axe.run({ exclude: [".shield"] }, options);
    return violations.map(({ id, nodes }) => `${id}: ${nodes[0].html.slice(0, 120)}`);
}"""


def faults(page, colours):
    if not page.evaluate("'axe' in window"):
        page.evaluate(AXE_SCRIPT)
    found = [f"small target: {text}" for text in page.evaluate(SMALL_TARGETS)]
    found += page.evaluate(AXE, [WCAG, colours])
    if colours:
        page.emulate_media(color_scheme="dark")
        found += page.evaluate(AXE, [CONTRAST, True])
        page.emulate_media(color_scheme="light")
    return found + page.evaluate(LARGE_TEXT)


OFF_SCREEN = """() => [...document.querySelectorAll(".board *:not(svg *)")].filter((element) => {
    const box = element.getBoundingClientRect();
    return box.right > innerWidth + 1 || box.bottom > innerHeight + 1;
}).length"""
CUT = """() => [...document.querySelectorAll(".shrinks, .panel, .who, .proclamation")].filter(
    (box) => box.scrollWidth > box.clientWidth + 1
        || (!box.matches(".who") && box.scrollHeight > box.clientHeight + 1)
).map((box) => box.className)"""
SHOWN = """() => [...document.querySelectorAll(".panel:not([hidden]) li:not([hidden]) .who")].map(
    (name) => name.innerText)"""
