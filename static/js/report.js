// The report's pages: start a download once it is ready, and guard what has not been saved.

document.addEventListener("htmx:load", ({ target }) => target.querySelector("a[data-starts]")?.click());
// Not for someone who has come back to this page, perhaps because the work failed.
if (performance.getEntriesByType("navigation")[0]?.type !== "back_forward") {
  document.querySelector("button[data-starts]")?.click();
}

const zone = document.querySelector("select[data-browser-zone]");
const here = Intl.DateTimeFormat().resolvedOptions().timeZone;
if (zone?.value === "UTC" && [...zone.options].some((option) => option.value === here)) zone.value = here;

const form = document.querySelector("form[data-warns]");
if (form) {
  const warning = document.getElementById(form.dataset.warns);
  form.addEventListener("input", () => (warning.hidden = false));
  form.addEventListener("submit", () => (warning.hidden = true));
  addEventListener("beforeunload", (event) => warning.hidden || event.preventDefault());
}
