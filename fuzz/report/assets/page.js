"use strict";
// Rows are made a page at a time, and their bodies when opened, so thousands of findings stay quick.
const PAGE = 200;
const FILTERS = ["status", "severity", "kind", "backend", "change"];
const urgency = (finding) =>
  finding.priority ? `${finding.status}, priority ${finding.priority}, ${finding.severity}` : "seeds";
// For each order, what it sorts by and the heading that a finding stands under. Ties keep the worst first.
const ORDERS = {
  "worst first": [() => 0, (finding) => finding.change || urgency(finding)],
  "by title": [(finding) => finding.title.toLowerCase(), () => "all"],
  "by kind": [(finding) => finding.kind, (finding) => finding.kind],
  "shortest first": [(finding) => finding.steps.length, (finding) => `steps: ${finding.steps.length}`],
};
const byId = (id) => document.getElementById(id);
const findings = JSON.parse(byId("data").textContent);
let limit = PAGE;

// Strings become text nodes, never markup.
function make(tag, className, ...children) {
  const element = document.createElement(tag);
  element.className = className;
  element.append(...children);
  return element;
}

function table(className, headings, rows) {
  const line = (tag, cells) => make("tr", "", ...cells.map((cell) => make(tag, "", cell)));
  return make("table", className, line("th", headings), ...rows.map((row) => line("td", row)));
}

function copyable(text) {
  const block = make("pre", "", text);
  const button = make("button", "", "Copy");
  button.onclick = async () => {
    try {
      await navigator.clipboard.writeText(text);
    } catch {
      // A page served over plain HTTP has no clipboard API.
      getSelection().selectAllChildren(block);
      document.execCommand("copy");
    }
    button.textContent = "Copied";
    setTimeout(() => (button.textContent = "Copy"), 1500);
  };
  return make("div", "code", block, button);
}

function body(finding) {
  const facts = finding.details.map(([key, value]) =>
    make("tr", "", make("th", "", key), make("td", "", value)));
  return make("div", "",
    make("pre", "", finding.steps.join("\n")),
    table("sides", ["eager", "compiled"], [finding.sides]),
    make("h4", "", "Details"), make("table", "", ...facts),
    ...(finding.generated ? [make("h4", "", "Generated code"), copyable(finding.generated)] : []),
    make("h4", "", "Devices and versions"),
    table("seen", ["device", "model", "reproduced", "on", "fixed in"], finding.seen),
    make("h4", "", "Replay"), copyable(finding.replay),
    make("h4", "", "Script"), copyable(finding.script));
}

function row(finding) {
  const tags = finding.tags.map((tag) => make("span", `tag ${tag}`, tag));
  const link = make("a", "link", "#");
  link.href = `#${encodeURIComponent(finding.anchor)}`;
  link.title = "A link to this finding";
  const summary = make("summary", "", finding.title, make("span", "tag", finding.kind), ...tags, link);
  const details = make("details", "", summary);
  details.dataset.anchor = finding.anchor;
  details.addEventListener("toggle", () => details.append(body(finding)), { once: true });
  return details;
}

function show() {
  const words = byId("search").value.toLowerCase().split(/\s+/);
  const shown = findings.filter((finding) =>
    FILTERS.every((key) => ["", finding[key]].includes(byId(key).value)) &&
    !(finding.triaged && byId("untriaged").checked) &&
    words.every((word) => finding.haystack.includes(word)));
  const [keyOf, groupOf] = ORDERS[byId("order").value];
  shown.sort((a, b) => (keyOf(a) > keyOf(b)) - (keyOf(a) < keyOf(b)));
  const rows = shown.slice(0, limit).flatMap((finding, n) => {
    const group = groupOf(finding);
    if (n && group === groupOf(shown[n - 1])) return [row(finding)];
    const size = shown.filter((other) => groupOf(other) === group).length;
    return [make("h3", finding.severity, `${group} (${size})`), row(finding)];
  });
  byId("findings").replaceChildren(...rows);
  byId("count").textContent = `${shown.length} of ${findings.length}`;
  byId("more").hidden = shown.length <= limit;
}

// The filters and the page's limit must not hide the finding that a link names.
function follow() {
  const anchor = decodeURIComponent(location.hash.slice(1));
  if (!findings.some((finding) => finding.anchor === anchor)) return;
  const find = () => [...byId("findings").children].find((each) => each.dataset.anchor === anchor);
  if (!find()) {
    for (const id of [...FILTERS, "search"]) byId(id).value = "";
    byId("untriaged").checked = false;
    limit = findings.length;
    show();
  }
  find().open = true;
  find().scrollIntoView();
}

for (const finding of findings) {
  const { script, generated, triaged, ...searched } = finding;
  finding.haystack = Object.values(searched).flat(2).join(" ").toLowerCase();
}
for (const key of FILTERS) {
  for (const value of new Set(findings.map((finding) => finding[key]))) {
    if (value) byId(key).add(new Option(value, value));
  }
}
byId("change").hidden = byId("change").length === 1;
for (const name of Object.keys(ORDERS)) byId("order").add(new Option(name, name));
for (const id of [...FILTERS, "search", "order", "untriaged"]) {
  byId(id).oninput = () => { limit = PAGE; show(); };
}
byId("more").onclick = () => { limit += 5 * PAGE; show(); };
onhashchange = follow;
show();
follow();
