import assert from "node:assert/strict";
import { after, before, test } from "node:test";
import { Desk, SCREENS, stepOf } from "./desk.js";
import { drawnText, nameOf } from "./replay.js";

let desk;
before(async () => {
  desk = await Desk.start();
  for (const problem of ["bishops", "maze"]) desk.run(`render ${problem} --quiz -o ${problem}.html`);
});
after(() => desk.close());

/** The question on show, with its right choice worked out from the trace. */
async function question(page, events) {
  const step = await stepOf(page);
  const { event, cell, by } = events[step];
  const choices = await page.locator(".choice").allTextContents();
  if (choices[0].includes("Place")) return { step, choices, right: ["place", "prune"].indexOf(event) };
  const target = nameOf(by ?? cell);
  return { step, choices, target, right: choices.findIndex((choice) => choice.includes(target)) };
}

for (const [size, screen] of Object.entries(SCREENS)) {
  for (const problem of ["bishops", "maze"]) {
    test(`${size}: ${problem} questions are answered right and wrong, and scored`, () =>
      desk.visit(`${problem}.html`, screen, async (page) => {
        const { events } = JSON.parse(desk.run(`trace ${problem}`));
        for (let number = 1; number <= 10; number++) {
          await page.getByRole("button", { name: "Next question" }).click();
          assert.equal(await page.textContent("#tag"), `${number} of 10`);
          const { step, choices, target, right } = await question(page, events);
          assert.ok(right >= 0, `${choices}`);
          if (target) assert.ok(!(await drawnText(page)).some((text) => text.includes(target)), "the picture tells");
          const isRight = number > 3;
          const choice = isRight ? right : (right + 1) % choices.length;
          if (number % 3 === 0) await page.keyboard.press("abcd"[choice]);
          else if (number % 3 === 1) await page.locator(".choice").nth(choice).click();
          else if (!target) await page.locator("#spots div").nth(choice).click();
          else {
            const cell = page.locator(`[role=gridcell][aria-label^="${/\(.*?\)/.exec(choices[choice])}"]`);
            const { x, y, width, height } = await cell.boundingBox();
            await page.mouse.click(x + width / 2, y + height / 2);
          }
          assert.equal(await page.textContent("#tag"), isRight ? "RIGHT" : "WRONG");
          assert.equal(await stepOf(page), step + 1);
          const reason = await page.textContent("#caption");
          assert.ok(reason.startsWith(`The answer is ${"abcd"[right]}`) && reason.includes(nameOf(events[step].cell)), reason);
        }
        await page.getByRole("button", { name: "See the score" }).click();
        assert.equal(await page.textContent("#caption"), "You got 7 of 10 right.");
        await page.getByRole("button", { name: "Try again" }).click();
        assert.equal(await page.textContent("#tag"), "1 of 10");
      }));
  }
}

test("a group that is still being explored is not called captured under a question", async () => {
  desk.run("render baduk --quiz --steps 1..8 -o baduk.html");
  await desk.visit("baduk.html", SCREENS.desktop, async (page) => {
    await page.getByRole("button", { name: "Next question" }).click();
    assert.ok((await drawnText(page)).includes("exploring"));
  });
});

test("play stops at each question, only in predict mode, and ends with the score", () =>
  desk.visit("maze.html", SCREENS.desktop, async (page) => {
    for (let faster = 0; faster < 9; faster++) await page.keyboard.press("+");
    await page.keyboard.press("Space");
    await page.waitForSelector("#player:not(.playing) .choice");
    const asked = await stepOf(page);
    await page.keyboard.press("ArrowRight");
    assert.equal(await stepOf(page), asked, "stepping on must not reveal the answer");
    await page.keyboard.press("Tab");
    await page.keyboard.press("Enter");
    await page.getByRole("button", { name: "Continue" }).click();
    await page.waitForSelector(".choice");
    assert.equal(await page.textContent("#tag"), "2 of 10");

    await page.keyboard.press("q");
    await page.click("#play");
    await page.waitForSelector("#player:not(.playing)");
    assert.equal(await page.textContent("#tag"), "ANSWER");
    await page.keyboard.press("q");
    await page.keyboard.press("ArrowRight");
    assert.match(await page.textContent("#caption"), /^You got [01] of 10 right\. Not answered: 9\.$/);
  }));
