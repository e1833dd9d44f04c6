import assert from "node:assert/strict";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import { files, home, sample, sampleAnswers, visit } from "./visit.js";

/** @param {number} day */
function recordedAnswers(day) {
  const table = sampleAnswers.split("\n[").find((table) => table.includes(`day${day}]`)) ?? "";
  return [...table.matchAll(/^part\d = "?([^"\n]+)/gm)].map((match) => match[1]);
}

test("the whole site is at most 700 KB gzipped", () => {
  const bytes = [...files.values()].reduce((sum, file) => sum + gzipSync(file).length, 0);
  assert(bytes <= 700_000, `it is ${bytes} bytes`);
});

visit("every day's sample gets its recorded answers", {}, async (visitor) => {
  await visitor.button("Use the sample").click();
  for (let day = 1; day <= 25; day++) {
    await visitor.day.selectOption(`${day}`);
    assert.deepEqual(await visitor.showAnswers(), recordedAnswers(day), `day ${day}`);
  }
});

visit("a guess gets its verdict, and the answer stays hidden", { day: 19 }, async (visitor) => {
  await visitor.input.fill(sample(19));
  assert.match(await visitor.check(2, "2000000"), /^Too high/);
  assert.match(await visitor.check(2, "5"), /^Too low/);
  assert.match(await visitor.check(2, "five"), /^Wrong/);
  assert.doesNotMatch(await visitor.page.content(), /1420280/);
  assert.match(await visitor.check(2, " 1420280 "), /^Right/);
  assert.equal(visitor.page.url(), `${home}#day=19`);

  await visitor.input.fill("5");
  assert.equal(await visitor.status.innerText(), "", "the verdict was for another input");
});

visit("Why? names the mistake, or offers test inputs", { day: 19 }, async (visitor) => {
  await visitor.input.fill(sample(19));
  await visitor.check(2, "1834903");
  await visitor.button("Why?").click();
  await visitor.sees(/^Likely mistake: .*other part/);
  assert.doesNotMatch(await visitor.page.content(), /1420280/);

  await visitor.check(2, "777");
  await visitor.button("Why?").click();
  await visitor.button("Try a test input").click();
  await visitor.button("Example 1").waitFor();
});

visit("code in a mistake is set as code", { day: 7 }, async (visitor) => {
  await visitor.input.fill("aaaa[qwer]tyui");
  await visitor.check(1, "1");
  await visitor.button("Why?").click();
  assert.equal(await visitor.page.locator("#mistakes code").first().innerText(), "aaaa");
});

visit("a pasted input chooses the day, unless the visitor has", {}, async (visitor) => {
  await visitor.input.fill(sample(10));
  await visitor.sees("This looks like day 10.");
  assert.equal(visitor.page.url(), `${home}#day=10`);

  await visitor.day.selectOption("3");
  await visitor.button("Go to day 10").click();
  assert.equal(await visitor.day.inputValue(), "10");
});

visit("lines typed in one go replace the selection in one edit", { day: 2 }, async (visitor) => {
  await visitor.input.fill("U\nXXX\nD");
  await visitor.input.evaluate((/** @type {HTMLTextAreaElement} */ box) => {
    box.setSelectionRange(2, 5);
    box.addEventListener("input", () => console.error("the browser inserted a line itself"));
  });
  await visitor.page.keyboard.insertText("L\r\nR");
  assert.equal(await visitor.input.inputValue(), "U\nL\nR\nD");
  assert.match(await visitor.check(1, "2125"), /^Right/);
});

visit("slips get their notes", { day: 1 }, async (visitor) => {
  await visitor.input.fill(sample(1).repeat(2));
  await visitor.sees("pasted twice");
  await visitor.day.selectOption("17");
  await visitor.input.fill("ihgpwlah.");
  await visitor.sees("with its punctuation");
});

visit("an error is marked at its line and column", { day: 2 }, async (visitor) => {
  await visitor.input.fill("ULL\nRRDXD\nLURDL");
  await visitor.sees("Line 2, column 4:");
  assert.equal(await visitor.page.locator("mark").innerText(), "X");
  assert.match(await visitor.check(1, "1"), /^Line 2, column 4/);

  await visitor.button("Edit it there").click();
  await visitor.page.keyboard.type("D");
  assert.equal(await visitor.input.inputValue(), "ULL\nRRDDD\nLURDL");
});

visit("a dropped file is read however it was saved", {}, async (visitor) => {
  for (const [day, encoding] of /** @type {const} */ ([
    [6, "utf8"],
    [21, "utf16le"],
  ])) {
    await visitor.drop(Buffer.from(`\ufeff${sample(day).replaceAll("\n", "\r\n")}`, encoding));
    await visitor.sees(`This looks like day ${day}.`);
    assert.deepEqual(await visitor.showAnswers(), recordedAnswers(day));
  }
});

visit("an input past the limit is refused, however it comes", { day: 9 }, async (visitor) => {
  const [huge, refusal] = ["A".repeat(2 ** 20 + 1), /larger than this page's limit of 1 MiB/];
  await visitor.input.fill("A(1x5)BC");
  await visitor.drop(Buffer.from(huge));
  await visitor.sees(refusal);
  assert.equal(await visitor.input.inputValue(), "A(1x5)BC");

  await visitor.input.fill("");
  await visitor.page.evaluate((text) => navigator.clipboard.writeText(text), huge);
  await visitor.input.press("ControlOrMeta+v");
  await visitor.sees(refusal);
  assert.equal(await visitor.input.inputValue(), "");
});

visit("with no input, it asks for one", {}, async (visitor) => {
  await visitor.button("Show the answers").click();
  await visitor.sees("There is no input yet.");
  await visitor.drop(Buffer.from("\r\n"));
  await visitor.sees("That file is empty.");
});

visit("the answers come with a picture", { day: 24 }, async (visitor) => {
  await visitor.button("Use the sample").click();
  await visitor.showAnswers();
  const picture = visitor.page.getByRole("img", { name: /^Day 24, part 1/ });
  const width = await picture.evaluate(async (/** @type {HTMLImageElement} */ image) => {
    await image.decode();
    return image.naturalWidth;
  });
  assert(width > 500);
});

visit("a test input tells its rule only after a wrong try", { day: 21 }, async (visitor) => {
  const { page } = visitor;
  /** @param {string} printed */
  const compare = async (printed) => {
    await page.getByLabel("What your program printed").fill(printed);
    await visitor.button("Compare").click();
    return page.getByRole("status").last().locator(".verdict").innerText();
  };
  await page.getByText("Test inputs").click();
  await visitor.sees("use abcde for");
  assert.match(await compare("decab"), /^Right/);

  await visitor.button("Tricky 1").click();
  assert.equal(await page.getByText("The rule:").count(), 0);
  const [, answer = ""] = (await compare("abc")).match(/^Wrong.*should print (\w+)/) ?? [];
  await visitor.sees("The rule:");
  assert.match(await compare(answer), /^Right/);

  await visitor.button("New small one").click();
  await visitor.sees("Generated input");
  await visitor.button("Copy").click();
  await visitor.button("Copied").waitFor();
  await visitor.input.fill(await page.evaluate(() => navigator.clipboard.readText()));
  const [generated = ""] = await visitor.showAnswers();
  assert.match(await compare(generated), /^Right/);
});

visit("day 5 is shared among as many workers as cores", { day: 5, cores: 5 }, async (visitor) => {
  await visitor.input.fill("abc");
  assert.match(await visitor.check(1, "18f47a30"), /^Right/);
  assert.equal(visitor.page.workers().length, 5);
  assert.deepEqual(await visitor.showAnswers(), ["18f47a30", "05ace8e3"]);
  await visitor.sees("with the hashes from earlier");
});

visit("Why? works where the hashing is shared", { day: 14 }, async (visitor) => {
  await visitor.input.fill("abc");
  assert.match(await visitor.check(2, "22552"), /^Too high/);
  await visitor.button("Why?").click();
  await visitor.sees("moves on to the next index before it prints");
});

// On one core, no machine is done before the button appears.
visit("day 14 can be cancelled, and the next run works", { day: 14, cores: 1 }, async (visitor) => {
  await visitor.input.fill("abc");
  // Pressed from inside the page, so that the answer cannot come before the press.
  await visitor.page.evaluate(() => {
    const observer = new MutationObserver(() => {
      const cancel = [...document.querySelectorAll("button")].find(
        (b) => b.textContent === "Cancel",
      );
      if (cancel) {
        observer.disconnect();
        cancel.click();
      }
    });
    observer.observe(document.body, { childList: true, subtree: true });
  });
  const workerEnded = Promise.any(visitor.page.workers().map((one) => one.waitForEvent("close")));
  await visitor.button("Show the answers").click();
  await visitor.sees("Cancelled.");
  await workerEnded;
  assert.deepEqual(await visitor.showAnswers(), ["22728", "22551"]);
});

visit("a solver that runs out of memory gives a message", { day: 7 }, async (visitor) => {
  await visitor.button("Use the sample").click();
  const [answer = ""] = await visitor.showAnswers();
  for (const worker of visitor.page.workers()) {
    await worker.evaluate(() => {
      const { instantiate } = WebAssembly;
      // The next instance finds that its memory cannot grow.
      Object.assign(WebAssembly, {
        /** @type {(module: WebAssembly.Module, imports: WebAssembly.Imports) => Promise<unknown>} */
        async instantiate(module, imports) {
          Object.assign(WebAssembly, { instantiate });
          const instance = await instantiate(module, imports);
          const memory = /** @type {WebAssembly.Memory} */ (instance.exports.memory);
          memory.grow(2 ** 16 - memory.grow(0));
          return instance;
        },
      });
    });
  }
  assert.match(await visitor.check(1, answer), /lack of memory/);
  assert.match(await visitor.check(1, answer), /^Right/);
});

visit("markup stays text", { day: 17 }, async (visitor) => {
  const markup = "<img/src=x/onerror=alert(1)>";
  await visitor.input.fill(markup);
  await visitor.sees(`the word ${markup} would be hashed`);
  await visitor.day.selectOption("1");
  await visitor.sees("Line 1, column 1:");
  assert.equal(await visitor.page.locator("pre").innerText(), markup);
  await visitor.check(1, markup);
  assert.equal(await visitor.page.locator("img").count(), 0);
});

visit("the keyboard alone is enough", { day: 19 }, async (visitor) => {
  const { keyboard } = visitor.page;
  /** @param {number} times */
  const tab = async (times) => {
    for (let time = 0; time < times; time++) {
      await keyboard.press("Tab");
    }
  };
  await tab(2);
  await keyboard.type("41");
  await tab(4);
  await keyboard.type("18\n");
  await visitor.button("Why?").waitFor();
  await tab(2);
  await keyboard.press("Enter");
  await visitor.sees("Likely mistake:");
});

const phone = { day: 22, viewport: { width: 360, height: 640 } };
visit("nothing spills over a phone's width", phone, async (visitor) => {
  await visitor.button("Use the sample").click();
  await visitor.page.getByText("Test inputs").click();
  await visitor.button("New full-size one").click();
  await visitor.sees("Generated input");
  await visitor.check(1, "1");
  await visitor.showAnswers();
  const picture = visitor.page.getByRole("img").first();
  const width = () => picture.evaluate((image) => image.clientWidth);
  assert((await width()) < 360);
  await visitor.button("Enlarge").first().click();
  assert((await width()) > 360);
  assert.equal(await visitor.page.evaluate(() => document.documentElement.scrollWidth), 360);
});
