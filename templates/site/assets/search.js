// The search dialog. Text from the index reaches the page only through textContent.
window.apigenSearch = (indexUrl, indexLoaded) => {
  "use strict";

  const MOST_RESULTS = 60;
  // The filter's choices. Among equal matches, kinds are listed in this order too.
  const KINDS = {
    Functions: ["function"],
    Errors: ["error"],
    Types: ["struct", "union", "enum", "typedef"],
    Values: ["constant", "enumerator"],
    Topics: ["module", "chapter"],
    Fields: ["field"],
  };
  const KIND_ORDER = Object.values(KINDS).flat();
  const NO_MATCH = Infinity;

  // Case and separators do not count: "memalloc" finds cuMemAlloc and CU_MEM_ALLOC alike.
  const squash = (text) => text.toLowerCase().replace(/[\s_]+/g, "");

  function toItem([name, kind, api, url, brief, aliases, value, note]) {
    return {
      name, kind, api, url, brief, aliases, value, note,
      lower: name.toLowerCase(),
      key: squash(name),
      stem: squash(name.replace(/^(cuda|cu|sanitizer)/i, "")),
      aliasKeys: aliases.map(squash),
      words: `${name} ${brief} ${note}`.toLowerCase(),
    };
  }

  function toQuery(typed) {
    const text = typed.trim().replace(/\(\)$/, "");
    const lower = text.toLowerCase();
    const number = /^(-?\d+|0x[\da-f]+)$/.test(lower) ? String(BigInt(lower)) : null;
    return { text, lower, number, key: squash(text) || text, words: lower.split(/\s+/) };
  }

  // Lower is better.
  function rank(item, query) {
    if (item.name === query.text) return 0;
    if (item.aliases.includes(query.text)) return 1;
    if (item.lower === query.lower) return 2;
    if (item.value === query.number) return item.kind === "error" ? 3 : 4;
    if (item.key === query.key || item.stem === query.key) return 5;
    if (item.aliasKeys.includes(query.key)) return 6;
    if (item.key.startsWith(query.key) || item.stem.startsWith(query.key)) return 7;
    if (item.key.includes(query.key)) return 8;
    if (query.words.every((word) => item.lower.includes(word))) return 9;
    if (item.words.includes(query.lower)) return 10;
    if (query.words.every((word) => item.words.includes(word))) return 11;
    return item.aliasKeys.some((alias) => alias.includes(query.key)) ? 12 : NO_MATCH;
  }

  function find(items, query, kinds, api) {
    return items
      .filter((item) => (!kinds || kinds.includes(item.kind)) && (!api || item.api === api))
      .map((item) => ({ item, rank: rank(item, query), kind: KIND_ORDER.indexOf(item.kind) }))
      .filter((match) => match.rank !== NO_MATCH)
      .sort((a, b) => a.rank - b.rank || a.kind - b.kind || a.item.key.length - b.item.key.length)
      .map((match) => match.item);
  }

  function element(tag, properties, ...children) {
    const made = Object.assign(document.createElement(tag), properties);
    made.append(...children);
    return made;
  }

  function result(item, number) {
    const detail = [item.value && `= ${item.value}`, item.note, item.api].filter(Boolean);
    return element(
      "a",
      { href: new URL(item.url, indexUrl), id: `search-result-${number}`, role: "option", tabIndex: -1 },
      element(
        "div",
        {},
        element("code", {}, item.name),
        element("span", { className: "aside" }, detail.join(" · ")),
        element("span", { className: `kind ${item.kind}` }, item.kind),
      ),
      element("p", { className: "aside" }, item.brief),
    );
  }

  const input = element("input", {
    id: "search-input",
    type: "search",
    role: "combobox",
    ariaLabel: "Search",
    ariaExpanded: "true",
    placeholder: "Name, field, words or error number",
    autocomplete: "off",
    autocapitalize: "off",
    spellcheck: false,
  });
  const kindFilter = element("select", { id: "search-kind", ariaLabel: "Kind" }, new Option("All kinds", ""));
  const apiFilter = element("select", { id: "search-api", ariaLabel: "API" }, new Option("All APIs", ""));
  const status = element("output", { className: "aside" }, "Loading…");
  const results = element("div", { id: "search-results", className: "results", role: "listbox" });
  const filters = element("div", { className: "filters" }, kindFilter, apiFilter, status);
  const dialog = element("dialog", { className: "search", ariaLabel: "Search" }, input, filters, results);
  input.setAttribute("aria-controls", results.id);
  kindFilter.append(...Object.keys(KINDS).map((label) => new Option(label)));
  document.body.append(dialog);

  let items = null;
  let selected = 0;

  function select(number) {
    const count = results.children.length;
    results.children[selected]?.removeAttribute("aria-selected");
    selected = count ? (number + count) % count : 0;
    const chosen = results.children[selected];
    input.setAttribute("aria-activedescendant", chosen?.id ?? "");
    chosen?.setAttribute("aria-selected", "true");
    chosen?.scrollIntoView({ block: "nearest" });
  }

  function update() {
    if (!items) return;
    const query = toQuery(input.value);
    const found = query.text ? find(items, query, KINDS[kindFilter.value], apiFilter.value) : [];
    results.replaceChildren(...found.slice(0, MOST_RESULTS).map(result));
    const count = `${found.length || "No"} result${found.length === 1 ? "" : "s"}`;
    status.textContent = query.text ? count : "";
    select(0);
  }

  const ready = indexLoaded.then(
    () => {
      items = window.apigenSearchIndex.map(toItem);
      apiFilter.append(...[...new Set(items.map((item) => item.api))].map((api) => new Option(api)));
      update();
    },
    () => (status.textContent = "The index could not be loaded"),
  );

  const KEYS = {
    ArrowDown: () => select(selected + 1),
    ArrowUp: () => select(selected - 1),
    Enter: () => ready.then(() => results.children[selected]?.click()), // it may outrun the index
    Escape: () => dialog.close(),
  };
  input.addEventListener("keydown", (event) => {
    if (!Object.hasOwn(KEYS, event.key) || event.isComposing) return;
    event.preventDefault();
    KEYS[event.key]();
  });
  dialog.addEventListener("input", update);
  dialog.addEventListener("click", ({ target }) => {
    // The backdrop counts as the dialog itself. A link into this very page would leave it open.
    if (target === dialog || target.closest("a")) dialog.close();
  });

  return {
    open(query) {
      if (query) input.value = query;
      if (!dialog.open) dialog.showModal();
      input.focus();
      input.select();
      update();
    },
  };
};
