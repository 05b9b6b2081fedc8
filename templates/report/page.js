"use strict";
const report = JSON.parse(document.getElementById("data").textContent);
const byId = (id) => document.getElementById(id);
const PAGE_SIZE = 200;
const RANK = { error: 3, warning: 2, note: 1 };

// Strings become text nodes, never markup.
function element(tag, className, ...children) {
  const node = document.createElement(tag);
  if (className) node.className = className;
  node.append(...children);
  return node;
}

const factItems = (facts) => facts.flatMap(([label, value]) => [element("dt", "", label), element("dd", "", value)]);

function form(pieces, side) {
  const parts = pieces.flatMap(([text, separator, differs]) => [differs ? element("mark", "", text) : text, separator]);
  return element("pre", side, ...(parts.length ? parts : [element("span", "faint", "none")]));
}

function findingView(finding, previous) {
  const place = finding.file ? ` ${finding.file}${finding.line ? ":" + finding.line : ""}` : "";
  const cause = finding.cause && finding.cause !== finding.message ? ` ${finding.cause}` : "";
  const parts = [element("p", "", element("code", `rule ${finding.severity}`, finding.rule),
    ` ${finding.message}${cause} ${finding.remedy}`, element("span", "faint", place))];
  if (finding.breaks) parts.push(element("p", "faint", `Breaks: ${finding.breaks.join(", ")}`));
  if (finding.waived) parts.push(element("p", "", element("strong", "", "Waived: "), finding.waiver));
  const forms = (item) => JSON.stringify([item?.old, item?.new]);
  if ((finding.old.length || finding.new.length) && forms(finding) !== forms(previous)) {
    const headings = report.headings.map((heading) => element("span", "faint", heading));
    parts.push(element("div", "forms", ...headings, form(finding.old, "old"), form(finding.new, "new")));
  }
  return parts;
}

function rowView(row) {
  const rules = [...new Set(row.findings.map((finding) => finding.rule + (finding.waived ? " (waived)" : "")))];
  const cells = row.states.map((state, i) => {
    const cell = element("span", `cell ${state}`, state === "present" || state === "absent" ? "" : state);
    cell.title = `${report.releases[i]}: ${state}`;
    return cell;
  });
  const view = element("details", "row", element("summary", "",
    element("span", `badge ${row.status}`, row.status), element("span", "name", row.name),
    element("span", "brief faint", rules.join(", ") || row.description || row.schema), ...cells));
  view.addEventListener("toggle", () => {
    const facts = [["schema", row.schema], ["namespace", row.namespace], ...row.facts].filter(([, value]) => value);
    view.append(element("div", "body", element("p", "", row.description),
      ...row.findings.flatMap((finding, i) => findingView(finding, row.findings[i - 1])), element("dl", "", ...factItems(facts))));
  }, { once: true });
  return view;
}

// What needs reading comes first: public names, severe findings, and of those the ones that no shared cause explains.
const weight = (row) => (row.internal ? -10 : 0) + Math.max(0, ...row.findings.map((finding) => (finding.waived ? 1 : RANK[finding.severity]) * 2 - (finding.cause ? 1 : 0)));
const rows = report.rows.map((row) => ({
  ...row,
  weight: weight(row),
  haystack: [row.name, row.schema, row.description, ...row.findings.map((f) => `${f.rule} ${f.message}`)].join(" ").toLowerCase(),
})).sort((a, b) => b.weight - a.weight);

let matching = [];

function showMore() {
  const shown = byId("rows").childElementCount;
  byId("rows").append(...matching.slice(shown, shown + PAGE_SIZE).map(rowView));
  const left = matching.length - byId("rows").childElementCount;
  byId("more").hidden = left === 0;
  byId("more").textContent = `Show more (${left.toLocaleString("en")} left)`;
}

function applyFilters() {
  const words = byId("search").value.toLowerCase().split(/\s+/);
  const status = byId("status").value;
  const space = byId("namespace").value;
  matching = rows.filter((row) => (row.selected || byId("unselected").checked) && (!status || row.status === status)
    && (!space || row.namespace === space || row.namespace.startsWith(`${space}::`))
    && words.every((word) => row.haystack.includes(word)));
  byId("shown").textContent = `${matching.length.toLocaleString("en")} of ${rows.length.toLocaleString("en")}`;
  byId("rows").replaceChildren();
  showMore();
  if (matching.length <= 3) for (const view of byId("rows").children) view.open = true;
}

document.title = `Tora: ${report.title}`;
byId("title").textContent = report.title;
byId("facts").append(...factItems([...report.facts, ...report.conclusions]));
for (const [status, count] of report.counts.filter(([, count]) => count > 0)) {
  const bar = element("div", status);
  bar.style.flexGrow = count;
  bar.title = `${count.toLocaleString("en")} ${status}`;
  byId("chart").append(bar);
  byId("legend").append(element("span", status, bar.title));
}
byId("chart").setAttribute("aria-label", [...byId("chart").children].map((bar) => bar.title).join(", "));

const withParents = (space) => space.split("::").map((_, i, parts) => parts.slice(0, i + 1).join("::")).slice(space.includes("::") ? 1 : 0);
for (const [id, values] of [["status", rows.map((row) => row.status)], ["namespace", rows.flatMap((row) => withParents(row.namespace))]]) {
  byId(id).append(...[...new Set(values)].filter(Boolean).sort().map((value) => new Option(value, value)));
}
byId("unselected-label").hidden = rows.every((row) => row.selected);
byId("columns").append(...report.releases.map((release) => element("span", "cell", release)));
for (const [heading, lines] of report.lists) byId("lists").append(element("h2", "", heading), element("pre", "", lines.join("\n")));
byId("filters").addEventListener("input", applyFilters);
byId("filters").addEventListener("change", (event) => event.target.tagName === "SELECT" && applyFilters());
byId("filters").addEventListener("submit", (event) => event.preventDefault());
byId("more").addEventListener("click", showMore);
applyFilters();
