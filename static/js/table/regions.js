// Places the server's partials. Each is morphed into its region, so a push never costs anyone
// their focus, their caret, their half-typed text or an open panel.
import { localiseTimes } from "../site.js";

const partials = new Map(); // the latest HTML of every region, for slots that appear later
const painted = new WeakMap();
const sentOpen = new WeakMap();

// What the page itself sets, and the server knows nothing of.
const OWN_ATTRIBUTES = new Set(["open", "aria-busy"]);

// Returns the regions that changed.
export function paint(frame) {
  if (!frame.follows) partials.clear();
  for (const [name, html] of Object.entries(frame.regions)) partials.set(name, html);
  const changed = [];
  keepingTypedText(() => fill(document.getElementById("region-table-shell"), changed));
  return changed;
}

function fill(slot, changed) {
  const html = partials.get(slot.dataset.region) ?? "";
  if (painted.get(slot) !== html) {
    if (painted.has(slot)) changed.push(slot);
    painted.set(slot, html);
    const template = document.createElement("template");
    template.innerHTML = html;
    localiseTimes(template.content);
    for (const details of template.content.querySelectorAll("details")) sentOpen.set(details, details.open);
    morphChildren(slot, template.content);
    htmx.process(slot);
  }
  const nested = [...slot.querySelectorAll("[data-region]")];
  const children = nested.filter((inner) => inner.parentElement.closest("[data-region]") === slot);
  children.forEach((child) => fill(child, changed));
}

// A node is reused only for the same thing, so a focused button never turns into another command.
function identity(node) {
  if (node.nodeType !== Node.ELEMENT_NODE) return node.nodeName;
  const id = node.getAttribute("id");
  if (id) return `${node.nodeName}#${id}`;
  const isChoice = node.matches("button, option, [type=radio], [type=checkbox]");
  const { key, command, args } = node.dataset;
  const kind = key ?? command ?? node.classList[0];
  return [node.nodeName, kind, args, node.getAttribute("name"), isChoice && node.getAttribute("value")].join("|");
}

function morphChildren(parent, wanted) {
  const spare = new Map();
  for (const node of parent.childNodes) {
    const key = identity(node);
    if (!spare.has(key)) spare.set(key, []);
    spare.get(key).push(node);
  }
  const pairs = [...wanted.childNodes].map((node) => [spare.get(identity(node))?.shift(), node]);
  for (const nodes of spare.values()) nodes.forEach((node) => node.remove());
  let previous = null;
  for (const [kept, node] of pairs) {
    const placed = kept ?? node;
    let next = previous ? previous.nextSibling : parent.firstChild;
    // Moving an element would blur it, so any text in its way moves instead.
    while (kept && next && next !== kept && next.nodeType !== Node.ELEMENT_NODE) {
      const text = next;
      next = next.nextSibling;
      kept.after(text);
    }
    if (placed !== next) parent.insertBefore(placed, next);
    if (kept) morph(kept, node);
    previous = placed;
  }
}

function morph(node, wanted) {
  if (node.nodeType !== Node.ELEMENT_NODE) {
    if (node.nodeValue !== wanted.nodeValue) node.nodeValue = wanted.nodeValue;
    return;
  }
  const isOwn = (name) => OWN_ATTRIBUTES.has(name) || (node.matches("[role=tab], [role=tabpanel]") && name !== "id");
  for (const name of node.getAttributeNames()) {
    if (!wanted.hasAttribute(name) && !isOwn(name)) node.removeAttribute(name);
  }
  for (const { name, value } of wanted.attributes) {
    if (node.getAttribute(name) !== value && !isOwn(name)) node.setAttribute(name, value);
  }
  if (node.nodeName === "DETAILS") {
    // The reader's choice stands until the server changes its own mind.
    if ((sentOpen.get(node) ?? wanted.open) !== wanted.open) node.open = wanted.open;
    sentOpen.set(node, wanted.open);
  }
  if (!node.dataset.region) morphChildren(node, wanted);
}

// For a field that had to be moved or made anew: its id carries over what was typed.
function keepingTypedText(change) {
  const fields = [...document.querySelectorAll("#table :is(textarea, input:not([type]), [type=text])[id]")];
  const typed = fields.filter((field) => field.value !== field.defaultValue);
  const focused = document.activeElement;
  const { selectionStart, selectionEnd } = focused;
  change();
  for (const field of typed) {
    const successor = document.getElementById(field.id);
    if (successor && successor !== field) successor.value = field.value;
  }
  const successor = focused.isConnected ? focused : document.getElementById(focused.id);
  if (successor && successor !== document.activeElement) {
    successor.focus({ preventScroll: true });
    if (selectionStart != null) successor.setSelectionRange(selectionStart, selectionEnd);
  }
}
