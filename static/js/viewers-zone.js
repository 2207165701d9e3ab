// Starts a time zone menu on the viewer's own zone.
const zone = Intl.DateTimeFormat().resolvedOptions().timeZone;

for (const menu of document.querySelectorAll("select[data-viewers-zone]")) {
  if ([...menu.options].some((option) => option.value === zone)) menu.value = zone;
}
