// What all pages share.
"use strict";
const report = JSON.parse(document.getElementById("data").textContent);
const byId = (id) => document.getElementById(id);
const PAGE_SIZE = 200;

// Strings become text nodes, never markup.
function element(tag, className, ...children) {
  const node = document.createElement(tag);
  if (className) node.className = className;
  node.append(...children);
  return node;
}

const number = (count) => count.toLocaleString("en");
const unique = (values) => [...new Set(values)];
const factItems = (facts) => facts.flatMap(([label, value]) => [element("dt", "", label), element("dd", "", value)]);
const markedPieces = (pieces) => pieces.flatMap(([text, separator, differs]) => [differs ? element("mark", "", text) : text, separator]);

// What is under the summary is built when it is first opened.
function foldable(className, summary, makeBody, open) {
  const view = element("details", className, element("summary", "", ...summary));
  if (open) view.append(makeBody());
  else view.addEventListener("toggle", () => view.append(makeBody()), { once: true });
  view.open = open;
  return view;
}

// A page of items at a time, with a button for the next. That hands the focus on to the first new one.
function fill(list, items, viewOf, size = PAGE_SIZE) {
  const views = items.slice(0, size).map((item) => viewOf(item));
  list.append(...views);
  if (items.length > size) {
    const more = element("button", "more", `Show more (${number(items.length - size)} left)`);
    more.addEventListener("click", () => {
      more.remove();
      const [first] = fill(list, items.slice(size), viewOf);
      (first.querySelector("summary") ?? Object.assign(first, { tabIndex: -1 })).focus();
    });
    list.append(more);
  }
  return views;
}

// `readAddress` shows what the address asks for. `applyFilters` shows what the form asks for, and keeps that in the address.
function start(readAddress, applyFilters) {
  document.title = `Tora: ${report.title}`;
  byId("title").textContent = report.title;
  byId("filters").addEventListener("input", applyFilters);
  byId("filters").addEventListener("change", (event) => event.target.tagName === "SELECT" && applyFilters());
  byId("filters").addEventListener("submit", (event) => event.preventDefault());
  document.addEventListener("keydown", (event) => {
    if (event.key !== "/" || event.target === byId("search")) return;
    event.preventDefault();
    byId("search").focus();
  });
  window.addEventListener("hashchange", readAddress);
  readAddress();
}
