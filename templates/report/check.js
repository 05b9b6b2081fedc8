// A check. It has chapters, each with a block for each cause, and each of those with its places.
const FILTERS = ["search", "kind", "release", "file"];
const FIRST_BLOCKS = 20;
const FIRST_PLACES = 5;
const FIRST_NOTES = 12;
const OPEN_BLOCKS = 5;
const MATRIX_ROWS = 5;
const DECIDING = ["breaks", "unportable", "portable", "unchecked", "at-risk", "inactive"];
const FOLDED = ["portable", "note", "waived", "ignored"];
const STATES = {
  holds: ["\u2713", "holds"], breaks: ["\u00D7", "breaks"], "at-risk": ["!", "at risk"], unknown: ["?", "unknown"],
  skipped: ["#", "skipped"], deprecated: ["d", "deprecated"], waived: ["w", "waived"], other: ["\u2026", "other cause"], absent: ["", ""],
};
const fields = byId("filters").elements;
const isRange = report.releases.length > 1;
const optional = (condition, makeView) => (condition ? makeView() : "");
const placeName = (place) => [place.file, place.line, place.column].filter(Boolean).join(":");
const lowered = (...texts) => texts.flat(Infinity).join(" ").toLowerCase();
const formText = (pieces = []) => pieces.map(([text, separator]) => text + separator).join("");

// The filter keeps or drops places, so a block without any stands for itself.
const NOWHERE = { haystack: "" };
const placesOf = (block) => (block.places.length ? block.places : [NOWHERE]);
const countOf = (blocks) => blocks.reduce((sum, block) => sum + placesOf(block).length, 0);
const blocks = report.chapters.flatMap((chapter) => chapter.blocks);
for (const [id, block] of blocks.entries()) {
  block.id = String(id);
  block.haystack = lowered(block.title, block.rule, block.details, block.advice, formText(block.was), formText(block.is));
  for (const place of block.places) {
    const edits = (place.edits ?? []).map((edit) => [edit.withheld, edit.changes.map((change) => [change.removed, change.added])]);
    place.haystack = lowered(placeName(place), place.text, place.notes, edits);
  }
}

function stateView(state) {
  const [mark, words] = STATES[state];
  const view = element("span", `state ${state}`, element("span", "word", words));
  view.dataset.mark = mark;
  view.title = words;
  return view;
}

function header(scope, ...children) {
  return Object.assign(element("th", "", ...children), { scope });
}

function matrixView() {
  const rows = report.chapters.filter((chapter) => DECIDING.includes(chapter.key)).flatMap((chapter) => {
    const link = (text, address) => header("row", Object.assign(element("a", "", text), { href: `#${address}`, title: text }));
    const rest = chapter.blocks.slice(MATRIX_ROWS);
    const gravest = (i) => ["breaks", "unknown", "at-risk", "skipped", "other", "holds"].find((state) => rest.some((block) => block.states[i] === state));
    const row = (name, states) => element("tr", "", name, ...states.map((state) => element("td", "", stateView(state ?? "absent"))));
    return [...chapter.blocks.slice(0, MATRIX_ROWS).map((block) => row(link(block.title, `cause=${block.id}`), block.states)),
      ...(rest.length ? [row(link(`${chapter.heading}: ${number(rest.length)} more`, `kind=${chapter.key}`), report.releases.map((_, i) => gravest(i)))] : [])];
  });
  const head = element("tr", "", header("col", "Cause"), ...report.releases.map((release) => header("col", element("span", "release", release))));
  return optional(isRange && rows.length, () => element("table", "", element("thead", "", head), element("tbody", "", ...rows)));
}

// Marks the words between the start and the end that `line` shares with `other`.
function markedLine(line, other) {
  if (other === undefined) return [line];
  const [words, others] = [line, other].map((text) => text.match(/\w+|\W/gu) ?? []);
  const shortest = Math.min(words.length, others.length);
  let start = 0;
  let end = 0;
  while (start < shortest && words[start] === others[start]) start++;
  while (start + end < shortest && words.at(-1 - end) === others.at(-1 - end)) end++;
  const part = (from, to) => words.slice(from, to).join("");
  return [part(0, start), element("mark", "", part(start, words.length - end)), part(words.length - end)];
}

// The number and the sign are no text of the page, so that a copy has only the code.
function lineView(tag, className, lineNumber, parts) {
  const view = element(tag, `line ${className}`, element("code", "", ...parts));
  view.dataset.line = lineNumber ?? "";
  return view;
}

function changeViews(change, place) {
  const { removed, added, line } = change;
  const across = (lines, i) => (removed.length === added.length ? lines[i] : undefined);
  return [optional(change.file !== place.file, () => element("div", "where", change.file)),
    ...removed.map((text, i) => lineView("del", "old", line + i, markedLine(text, across(added, i)))),
    ...added.map((text, i) => lineView("ins", "new", removed.length || i ? "" : line, markedLine(text, across(removed, i))))];
}

// A change that several places need, as in a macro or an #include, stands at the first. `shown` has those above.
function placeView(place, shown) {
  const isNew = (change) => shown.size < shown.add(JSON.stringify(change)).size;
  const editViews = (edit) => {
    const changes = edit.changes.filter((change) => isNew(change) || (!place.text && change.line === place.line));
    if (!changes.length) return [element("p", "faint", "An edit above is for this line too.")];
    return [optional(edit.withheld, () => element("p", "withheld", element("strong", "", "--fix leaves this edit to you. "), edit.withheld)),
      ...changes.flatMap((change) => changeViews(change, place))];
  };
  const notes = element("div", "notes");
  fill(notes, place.notes ?? [], (note) => element("p", "", note), FIRST_NOTES);
  return element("div", "place",
    element("div", "where", element("code", "", placeName(place)), optional(place.releases, () => ` on ${place.releases.join(", ")}`)),
    notes,
    optional(place.text, () => lineView("div", "same", place.line, [place.text])),
    ...(place.edits ?? []).flatMap(editViews));
}

function blockBody(block, chapter) {
  const form = (side, pieces, place) => element("div", side, element("code", "", ...markedPieces(pieces)), optional(place, () => element("div", "faint", place)));
  const facts = [
    ...block.details.map((text, i) => [i ? "" : "Details", text]),
    ...(block.was?.length ? [["Was", form("old", block.was)]] : []),
    ...(block.is?.length ? [["Is", form("new", block.is, block.declared)]] : []),
    ...block.advice.map((text, i) => [i || chapter.key === "waived" ? "" : "Remedy", text])];
  const places = element("div", "places");
  const shown = new Set();
  fill(places, block.places, (place) => placeView(place, shown), FIRST_PLACES);
  return element("div", "body", optional(facts.length, () => element("dl", "", ...factItems(facts))), places);
}

function blockView(block, chapter, open) {
  if (chapter.key === "limit") return element("p", "block plain", block.title);
  const all = blocks[block.id].places.length;
  const about = [block.places.length < all ? `${number(block.places.length)} of ${block.extent}` : block.extent,
    optional(isRange && block.releases.length, () => `on ${block.releases.join(", ")}`),
    optional(block.places.some((place) => place.edits) && chapter.key !== "fixed", () => "has an edit"), block.rule];
  const summary = [element("span", "", element("span", "title", block.title), " ", element("span", "about faint", about.filter(Boolean).join(" \u00B7 ")))];
  return foldable("block", summary, () => blockBody(block, chapter), open);
}

function chapterView(chapter, matching, isAlone) {
  const opened = new Set(isAlone || !FOLDED.includes(chapter.key) ? matching.slice(0, OPEN_BLOCKS) : []);
  const view = element("section", `chapter ${chapter.key}`,
    element("h2", "", `${chapter.heading} `, element("span", "count", number(countOf(matching)))),
    optional(chapter.lead, () => element("p", "lead", chapter.lead)));
  fill(view, matching, (block) => blockView(block, chapter, opened.has(block)), FIRST_BLOCKS);
  return view;
}

// The blocks that the form lets through, each with only those of its places. `cause` is the ID of one block, or null.
function matchingBlocks(chapter, cause) {
  const words = fields.search.value.toLowerCase().split(/\s+/);
  const [release, file] = [fields.release.value, fields.file.value];
  return chapter.blocks.flatMap((block) => {
    if (cause !== null && block.id !== cause) return [];
    const lacking = words.filter((word) => !block.haystack.includes(word));
    const places = placesOf(block).filter((place) => (!file || place.file === file)
      && (!release || !block.releases.length || (place.releases ?? block.releases).includes(release))
      && lacking.every((word) => place.haystack.includes(word)));
    return places.length ? [{ ...block, places: block.places.length ? places : [] }] : [];
  });
}

function show(cause = null) {
  const kind = fields.kind.value;
  const matches = report.chapters.map((chapter) => [chapter, matchingBlocks(chapter, cause)]);
  const count = (pairs) => countOf(pairs.flatMap(([, matching]) => matching));
  for (const label of byId("kinds").children)
    label.lastChild.textContent = number(count(matches.filter(([chapter]) => ["", chapter.key].includes(label.control.value))));
  const shown = matches.filter(([chapter, matching]) => matching.length && (!kind || chapter.key === kind));
  byId("shown").textContent = `${number(count(shown))} of ${number(countOf(blocks))}`;
  byId("chapters").replaceChildren(...shown.map(([chapter, matching]) => chapterView(chapter, matching, shown.length === 1)));
  if (!blocks.length) byId("chapters").append(element("p", "", "Tora found nothing to report."));
  else if (count(shown) < countOf(blocks)) byId("chapters").append(element("p", "", Object.assign(element("a", "", "Show all"), { href: "#all" })));
}

// A link was followed if there is an `event`. What it leads to then takes the focus.
function readAddress(event) {
  const saved = new URLSearchParams(location.hash.slice(1));
  for (const name of FILTERS) {
    fields[name].value = ""; // A value that is not among the choices leaves this one.
    fields[name].value = saved.get(name) ?? "";
    if (fields[name].selectedIndex === -1) fields[name].value = "";
  }
  show(saved.get("cause"));
  if (!event) return;
  byId("chapters").querySelector("summary")?.focus();
  byId("filters").scrollIntoView();
}

function applyFilters() {
  show();
  history.replaceState(null, "", `#${new URLSearchParams(FILTERS.map((name) => [name, fields[name].value]).filter(([, value]) => value))}`);
}

byId("verdicts").append(...report.releases.map((release, i) => element("li", report.verdicts[i].split(" ")[0],
  element("span", "", release), " ", element("strong", "", report.verdicts[i].replace("-", " ")))));
byId("claims").append(...factItems(report.claims.map(([label, value]) => [label, label === "requirement" && value.startsWith("torch") ? element("strong", "", value) : value])));
byId("matrix").append(matrixView());
byId("matrix").hidden = byId("matrix").childElementCount === 0;
byId("facts").append(...factItems(report.facts));
for (const { key, heading } of [{ key: "", heading: "All" }, ...report.chapters]) {
  const choice = Object.assign(element("input", ""), { type: "radio", name: "kind", value: key, checked: !key });
  byId("kinds").append(element("label", key, choice, `${heading} `, element("span", "count")));
}
const choices = { release: report.releases, file: unique(blocks.flatMap((block) => block.places.map((place) => place.file))).sort() };
for (const [name, values] of Object.entries(choices)) {
  for (const value of values) fields[name].append(new Option(value, value));
  fields[name].hidden = values.length < 2;
}
byId("filters").hidden = blocks.length === 0;
start(readAddress, applyFilters);
