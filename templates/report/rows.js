// An audit, a diff or a history.
const SMALLEST_GROUP = 4;
const FILTERS = ["search", "status", "audience", "namespace"];
const MARKS = { added: "+", changed: "~", removed: "x" };

// The rows come in order, the most important first.
const rows = report.rows.map((row) => {
  const open = row.findings.filter((finding) => !finding.waived);
  return {
    ...row,
    status: row.findings.length && !open.length ? "waived" : row.status,
    breaks: unique(open.flatMap((finding) => finding.breaks ?? [])),
    haystack: [row.name, row.schema, row.description,
      ...row.findings.map((f) => `${f.rule} ${f.message} ${f.cause ?? ""}`)].join(" ").toLowerCase(),
  };
});

function form(pieces, side, heading) {
  const parts = markedPieces(pieces);
  return element("div", "", element("span", "faint", heading),
    element("pre", side, ...(parts.length ? parts : [element("span", "faint", "none")])));
}

function findingView(finding, previous) {
  const place = finding.file ? ` ${finding.file}${finding.line ? ":" + finding.line : ""}` : "";
  const cause = finding.cause && finding.cause !== finding.message ? ` ${finding.cause}` : "";
  const parts = [element("p", "", element("code", `rule ${finding.waived ? "waived" : finding.severity}`, finding.rule),
    ` ${finding.message}${cause} ${finding.waived ? "" : finding.remedy}`, element("span", "faint", place))];
  if (finding.breaks) parts.push(element("p", "faint", `Breaks: ${finding.breaks.join(", ")}`));
  if (finding.waived) parts.push(element("p", "", element("strong", "", "Waived: "), finding.waiver));
  const forms = (item) => JSON.stringify([item?.old, item?.new]);
  if ((finding.old.length || finding.new.length) && forms(finding) !== forms(previous)) {
    parts.push(element("div", "forms", form(finding.old, "old", report.headings[0]), form(finding.new, "new", report.headings[1])));
  }
  return parts;
}

function rowBody(row) {
  const facts = [["schema", row.schema], ["namespace", row.namespace], ...row.facts].filter(([, value]) => value);
  return element("div", "body", element("p", "", row.description),
    ...row.findings.flatMap((finding, i) => findingView(finding, row.findings[i - 1])), element("dl", "", ...factItems(facts)));
}

function cell(state, release) {
  const words = state === "present" || state === "absent" ? "" : state;
  const view = element("span", `cell ${state}`, element("span", "word", words));
  view.dataset.mark = MARKS[state] ?? "";
  view.title = `${release}: ${state}`;
  return view;
}

// One line for a row or a group.
function disclosure(className, members, name, brief, makeBody, open) {
  const statuses = unique(members.map((row) => row.status));
  const breaks = report.audiences.filter((audience) => members.some((row) => row.breaks.includes(audience)));
  const cells = members[0].states.map((_, i) => {
    const states = members.map((row) => row.states[i]);
    return cell(states.find((state) => state in MARKS) ?? states[0], report.releases[i]);
  });
  return foldable(className, [
    element("span", `badge ${statuses[0]}`, statuses.length > 1 ? "several" : statuses[0]), element("span", "name", name),
    element("span", "brief faint", brief),
    element("span", "audiences", ...breaks.map((audience) => element("span", "audience", audience))),
    element("span", "cells", ...cells)], makeBody, open);
}

function rowView(row, open) {
  const rules = unique(row.findings.map((finding) => finding.rule)).join(", ");
  return disclosure("row", [row], row.name, rules || row.description || row.schema, () => rowBody(row), open);
}

function groupView(members, open) {
  const { explanation, waiver } = report.groups[members[0].group];
  const text = waiver ? `${explanation} Waived: ${waiver}` : explanation;
  const makeBody = () => {
    const list = element("div", "members");
    fill(list, members, (row) => rowView(row, false));
    return list;
  };
  return disclosure("group", members, `${number(members.length)} with one cause`, text, makeBody, open);
}

// Each entry is a list of rows: one row, or those of a cause.
function entriesOf(matching) {
  const groups = new Map();
  const entries = [];
  for (const row of matching) {
    const key = row.group ?? row;
    if (!groups.has(key)) entries.push(groups.set(key, []).get(key));
    groups.get(key).push(row);
  }
  return entries.flatMap((members) => (members.length < SMALLEST_GROUP ? members.map((row) => [row]) : [members]));
}

function show() {
  const [search, status, audience, space] = FILTERS.map((id) => byId(id).value);
  const words = search.toLowerCase().split(/\s+/);
  const matching = rows.filter((row) => (row.selected || byId("unselected").checked) && (!status || row.status === status)
    && (!audience || row.breaks.includes(audience))
    && (!space || row.namespace === space || row.namespace.startsWith(`${space}::`))
    && words.every((word) => row.haystack.includes(word)));
  byId("shown").textContent = `${number(matching.length)} of ${number(rows.length)}`;
  const entries = entriesOf(matching);
  const open = entries.length <= 3;
  byId("rows").replaceChildren();
  fill(byId("rows"), entries, (members) => (members.length > 1 ? groupView(members, open) : rowView(members[0], open)));
}

function readAddress() {
  const saved = new URLSearchParams(location.hash.slice(1));
  for (const id of FILTERS) {
    byId(id).value = saved.get(id) ?? "";
    if (byId(id).selectedIndex === -1) byId(id).value = "";
  }
  byId("unselected").checked = saved.has("unselected");
  show();
}

function applyFilters() {
  const saved = new URLSearchParams(FILTERS.map((id) => [id, byId(id).value]).filter(([, value]) => value));
  if (byId("unselected").checked) saved.set("unselected", "yes");
  show();
  history.replaceState(null, "", `#${saved}`);
}

byId("facts").append(...factItems([...report.facts, ...report.conclusions]));
for (const [status, count] of report.counts.filter(([, count]) => count > 0)) {
  const bar = element("div", status);
  bar.style.flexGrow = count;
  bar.title = `${number(count)} ${status}`;
  byId("chart").append(bar);
  byId("legend").append(element("span", status, bar.title));
}
byId("chart").setAttribute("aria-label", [...byId("chart").children].map((bar) => bar.title).join(", "));
byId("chart").hidden = byId("chart").childElementCount === 0;

const withParents = (space) => space.split("::").map((_, i, parts) => parts.slice(0, i + 1).join("::")).slice(space.includes("::") ? 1 : 0);
const choices = {
  status: unique(rows.map((row) => row.status)).sort(),
  audience: report.audiences.filter((audience) => rows.some((row) => row.breaks.includes(audience))),
  namespace: unique(rows.flatMap((row) => withParents(row.namespace))).filter(Boolean).sort(),
};
for (const [id, values] of Object.entries(choices)) {
  byId(id).append(...values.map((value) => new Option(id === "audience" ? `Breaks ${value}` : value, value)));
  byId(id).hidden = values.length === 0;
}
byId("unselected-label").hidden = rows.every((row) => row.selected);
byId("columns").append(...report.releases.map((release) => element("span", "cell", element("span", "release", release))));
for (const [heading, lines] of report.lists) byId("lists").append(element("h2", "", heading), element("pre", "", lines.join("\n")));

start(readAddress, applyFilters);
