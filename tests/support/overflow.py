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
