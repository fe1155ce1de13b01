// What a recorded copy calls, to tell of its values.
(() => {
  /** How many items of one value are told. */
  const MOST_ITEMS = 1000;
  const told = new Map();
  globalThis.snakekit_told = told;
  const tell = (text) => console.error(`\n@snakekit-trace ${text}`);
  let room = 0;

  /** `value` in the form that the checker reads. */
  function described(value, depth) {
    function each(items) {
      const found = [];
      for (const item of items) {
        if (--room < 0) return [...found, { word: "…" }];
        found.push(described(item, depth + 1));
      }
      return found;
    }
    if (Number.isFinite(value) || typeof value === "boolean" || typeof value === "string") return value;
    if (typeof value !== "object" || value === null) return { word: typeof value === "function" ? "function" : String(value) };
    if (depth > 4) return { word: "…" };
    if (Array.isArray(value) || ArrayBuffer.isView(value)) return each(value);
    if (value instanceof Set) return { set: each(value) };
    if (value instanceof Map) return { map: each(value) };
    if (Object.values(snakekitQueues).some((Queue) => value instanceof Queue)) return each(value.toArray());
    const fields = Object.entries(value).filter(([, field]) => typeof field !== "function");
    if (fields.every(([key]) => /^[-\d]/.test(key)) && value.constructor === Object) return { map: each(fields) };
    const field = ([name, own]) => {
      if (depth === 0) room = MOST_ITEMS;
      return [name, each([own])[0]];
    };
    return { of: Object.fromEntries(fields.map(field)) };
  }

  globalThis.snakekit_see = (name, valueOf) => {
    let text = "";
    try {
      const value = valueOf();
      room = MOST_ITEMS;
      if (value !== undefined && value !== globalThis && typeof value !== "function") text = JSON.stringify(described(value, 0));
    } catch {
      // It has no value yet.
    }
    if (told.get(name) !== text) tell(`= ${name} ${text}`);
    told.set(name, text);
  };

  globalThis.snakekit_index = (node, value) => {
    if (Number.isInteger(value)) tell(`[ ${node} ${value}`);
    return value;
  };
})();
