// "Test inputs": one input at a time, whose answer and rule are told only after a try.

import { button, byId } from "./dom.js";
import { ask } from "./solver.js";
import { Outlet } from "./task.js";
import { copyable, explanationViews, lesson, notice, PART_NUMBERS, verdictView } from "./views.js";

/** @import { Hashed, Size, TestInput } from "./protocol.js" */
/** @import { Puzzle } from "./puzzle.js" */

const NAMES = { example: "Example", tricky: "Tricky", generated: "Generated" };

const panel = byId("tests", HTMLDetailsElement);
const form = byId("compare", HTMLFormElement);
const box = byId("printed", HTMLInputElement);
const listElement = byId("test-list", HTMLElement);
const list = new Outlet(listElement);
const shown = new Outlet(byId("test", HTMLElement));
const comparison = new Outlet(byId("comparison", HTMLElement));

/** @type {{ test: TestInput, chip: HTMLElement, known: Hashed[] } | undefined} */
let current;

/** @param {Puzzle} puzzle */
export function startTesting(puzzle) {
  let isStale = true;
  const refresh = () => {
    if (panel.open && isStale) {
      isStale = false;
      fill(puzzle);
    }
  };
  panel.ontoggle = refresh;
  puzzle.addEventListener("part", () => {
    isStale = true;
    refresh();
  });
  box.oninput = () => comparison.show();
  form.onsubmit = (event) => {
    event.preventDefault();
    compare(puzzle);
  };
  refresh();
}

/** @param {Puzzle} puzzle */
function fill(puzzle) {
  const { day, part } = puzzle;
  byId("test-part", HTMLElement).textContent = `day ${day}, part ${PART_NUMBERS[part]}`;
  press(undefined);
  list.run(async (progress) => {
    const tests = await ask("testInputs", { day, part }, progress);
    const chips = tests.map((test, index) => {
      const number = tests.slice(0, index + 1).filter((it) => it.origin === test.origin).length;
      return chip(`${NAMES[test.origin]} ${number}`, async () => test);
    });
    /** @type {(size: Size) => (signal: AbortSignal) => Promise<TestInput>} */
    const generate = (size) => (signal) => {
      const seed = Math.floor(Math.random() * 2 ** 32);
      return ask("generate", { day, part, seed, size }, { signal });
    };
    chips.push(
      chip("New small one", generate("small")),
      chip("New full-size one", generate("real")),
    );
    chips[0]?.click();
    return chips;
  });
}

/**
 * A button that shows a test input.
 * @param {string} label
 * @param {(signal: AbortSignal) => Promise<TestInput>} make
 */
function chip(label, make) {
  const made = button(label, "chip", () => {
    press(made);
    shown.run(async ({ signal }) => {
      const test = await make(signal);
      current = { test, chip: made, known: [] };
      return views(test);
    });
  });
  made.ariaPressed = "false";
  return made;
}

/** @param {HTMLElement | undefined} chosen */
function press(chosen) {
  for (const other of listElement.children) {
    other.ariaPressed = "false";
  }
  chosen?.setAttribute("aria-pressed", "true");
  current = undefined;
  box.value = "";
  shown.show();
  comparison.show();
}

/** @param {TestInput} test */
function views({ origin, text, constants }) {
  const lines = text.trimEnd().split("\n").length;
  const caption = `${NAMES[origin]} input, ${lines} ${lines === 1 ? "line" : "lines"}`;
  const change = `use ${constants.join(", and ")}. Brackets hold the real values.`;
  return [
    copyable(caption, text),
    ...(constants.length > 0 ? [notice("warn", "For this one,", change)] : []),
  ];
}

/** @param {Puzzle} puzzle */
function compare({ day, part }) {
  if (!current) {
    return;
  }
  const { test, chip, known } = current;
  comparison.run(async (progress) => {
    const details = { day, test, guess: { part, text: box.value } };
    const { assessment, answer, rule, explanation } = await ask("compare", details, {
      ...progress,
      known,
    });
    if (test.origin !== "generated") {
      chip.dataset.passed = `${assessment.outcome !== "wrong"}`;
    }
    if (assessment.outcome !== "wrong") {
      return [verdictView(assessment, "Your program passes this one. Try another.")];
    }
    return [
      verdictView(assessment, `It should print ${answer}.`),
      ...(rule ? [lesson("The rule:", rule)] : []),
      ...(explanation ? explanationViews(explanation, part) : []),
    ];
  });
}
