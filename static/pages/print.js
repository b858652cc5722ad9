document.getElementById("print")?.addEventListener("click", () => print());
document.getElementById("back")?.addEventListener("click", (event) => {
  if (history.length < 2) return;
  event.preventDefault();
  history.back();
});
