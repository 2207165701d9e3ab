// Keeps a Lead from losing a draft by accident.

const form = document.getElementById("builder");
let unsaved = "unsaved" in form.dataset;

form.addEventListener("input", ({ target }) => (unsaved ||= target.type !== "search"));
document.body.addEventListener("revised", () => (unsaved = true));
form.addEventListener("submit", () => (unsaved = false));
addEventListener("beforeunload", (event) => unsaved && event.preventDefault());

// Enter in a search box would otherwise save the scenario and leave the page.
form.addEventListener("keydown", (event) => {
  if (event.key === "Enter" && event.target.type === "search") event.preventDefault();
});
