// A second tap would land on whatever is drawn there next, so the spot is covered for a moment.

const DOUBLE_TAP = 350;

export function shieldFromDoubleTaps(): void {
  document.addEventListener("click", ({ target, detail, clientX, clientY }) => {
    const tapped = target instanceof Element && target.closest("button, a");
    if (!tapped || !detail || tapped.hasAttribute("data-repeat")) return;
    const cover = document.body.appendChild(document.createElement("div"));
    cover.className = "shield";
    cover.style.translate = `${clientX}px ${clientY}px`;
    setTimeout(() => cover.remove(), DOUBLE_TAP);
  }, { capture: true });
}
