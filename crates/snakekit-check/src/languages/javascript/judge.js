// Calls a solution as the judge would. It needs nothing of Node's, so it runs in a page too.
globalThis.snakekitJudge = (() => {
  const list = (length, item) => Array.from({ length }, () => item());
  const readers = {
    n: (next) => next(),
    t: (next) => String.fromCharCode(next()),
    l: (next) => list(next(), next),
    m: (next, rows = next(), cols = next()) => list(rows, () => list(cols, next)),
  };

  // Counts the passes of loops, or tells of each if the fuel is -1.
  let [fuel, used] = [0, 0];
  globalThis.snakekit_tick = (line) => {
    if (fuel < 0) console.error(`\n@snakekit-trace ${line}`);
    else if (++used > fuel) throw "out of fuel";
  };

  /** Reads the head of a run, and gives a function for each number after it. */
  function start(run) {
    const numbers = run.split(" ").values();
    const next = () => Number(numbers.next().value);
    [fuel, used] = [next(), 0];
    // What the file's own tests have told is not of this run.
    globalThis.snakekit_told.clear();
    next();
    list(2 * next(), next);
    return next;
  }

  // JSON would turn these into null, or into objects.
  function plain(_key, value) {
    if (ArrayBuffer.isView(value)) return Array.from(value);
    if (typeof value === "bigint") return `${value}n`;
    const isOdd = value === undefined || (typeof value === "number" && !Number.isFinite(value));
    return isOdd ? String(value) : value;
  }

  /** A module as a script, with each line where it was. */
  function asScript(text) {
    const lineEnds = (statement) => statement.replace(/[^\n]/g, "");
    const required = (statement, names, from) => {
      const braced = /\{[^}]*\}/.exec(names)?.[0].replace(/\s+as\s+/g, ": ").replace(/\s+/g, " ");
      const whole = /[\w$]+(?=\s*(,|$))/.exec(names.replace(/\{[^}]*\}/, ""))?.[0];
      const named = braced ? `const ${braced} = require(${from});` : "";
      const all = whole ? `const ${whole} = require(${from}).default ?? require(${from});` : "";
      return named + all + lineEnds(statement);
    };
    return text
      .replace(/^#!.*/, "")
      .replace(/^[ \t]*import\b\s*([\w$\s,*{}]+?)\s*from\s*(["'].*?["'])/gm, required)
      .replace(/^[ \t]*import\s*(["'].*?["'])/gm, "require($1)")
      .replace(/^[ \t]*export\s*\{[^}]*\}/gm, lineEnds)
      .replace(/^[ \t]*export\s+(default\b)?/gm, (words) => words.replace(/\S/g, " "));
  }

  /** Runs `text`, and gives a function that evaluates a name in its scope. */
  function define(text, evaluate) {
    const strict = /^\s*["']use strict/.test(text) ? '"use strict"; ' : "";
    const head = `(function (snakekitExpose) { ${strict}snakekitExpose((name) => eval(name)); `;
    let valueOf;
    globalThis.module = { exports: {} };
    globalThis.exports = globalThis.module.exports;
    const run = evaluate(`${head}${asScript(text)}\n})`);
    try {
      run((exposed) => (valueOf = exposed));
    } catch (error) {
      // The file's own tests or main may run, and then fail or find no input.
      const isOwnRun = String(error?.stack).split(/solution\.\w+:/).length > 2;
      const mayFail = isOwnRun || /stdin|readFileSync\(0|assert|describe\(|test\(/.test(text);
      return [valueOf, error, mayFail];
    }
    return [valueOf];
  }

  /** The class of a game, or the function that answers a case. */
  function find(valueOf, isClass, owner, name) {
    const method = (Class) => Class.prototype[name] && ((...given) => new Class()[name](...given));
    const wanted = isClass ? owner : name;
    const ways = [
      () => !isClass && owner && valueOf(owner)[name].bind(valueOf(owner)),
      () => !isClass && owner && method(valueOf(owner)),
      () => valueOf(wanted),
      () => globalThis.module.exports[wanted],
      () => globalThis.module.exports.name === wanted && globalThis.module.exports,
      () => method(valueOf("Solution")),
    ];
    for (const way of ways) {
      try {
        const found = way();
        if (typeof found === "function") return found;
      } catch {
        // It is not defined in this way.
      }
    }
    return null;
  }

  /**
   * Gives a function from runs, with semicolons between them, to the reply to each. `owner` is the class
   * that has the function `name`, or is empty. `evaluate` runs a script under the name solution.js.
   */
  function load(text, shape, owner, name, evaluate) {
    const [taken, made] = shape.split(":").reverse();
    [fuel, used] = [20_000, 0];
    const [valueOf, error, mayFail] = define(text, evaluate);
    const Entry = find(valueOf, made !== undefined, owner, name);
    if (error !== undefined && !(Entry && mayFail)) throw error;
    if (!Entry) throw "@snakekit-signature";
    function solve(next) {
      const read = (kinds) => [...kinds].map((kind) => readers[kind](next));
      if (made === undefined) return Entry(...read(taken));
      const object = new Entry(...read(made));
      if (!object[name]) throw "@snakekit-signature";
      return [null, ...list(next(), () => object[name](...read(taken)))];
    }
    function reply(run) {
      let answer = "";
      try {
        answer = JSON.stringify(solve(start(run)), plain);
      } catch (error) {
        if (fuel <= 0) throw error;
      }
      return `${used} ${answer}`;
    }
    return (runs) => runs.split(";").map(reply).join("\n");
  }

  /** The error, with the solution's own lines and no others. */
  function explain(error) {
    const isOwn = (line) => /^\s*at .*solution\.\w+:\d/.test(line);
    const frames = String(error?.stack ?? "").split("\n").filter(isOwn);
    return [String(error), ...frames.slice(0, 3)].join("\n");
  }

  return { asScript, start, load, explain };
})();
