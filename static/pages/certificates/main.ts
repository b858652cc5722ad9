// Without this script, a guest goes back and prints with the browser's own controls.

document.querySelector("nav")?.removeAttribute("hidden");
document.getElementById("back")?.addEventListener("click", () => history.back());
document.getElementById("print")?.addEventListener("click", () => print());
