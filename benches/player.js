// What a step of the HTML player costs on 20,000-step pages, against one refresh of a 60 Hz screen.
// Run with `npm run bench`.

import { Desk, SCREENS, link } from "../tests/browser/desk.js";

const REFRESH_MS = 1000 / 60;
const STEPS = 200;

/** A grid whose cells come from `kinds`, the same each time. */
function grid(side, kinds) {
  let seed = 1;
  const cell = () => kinds[(seed = (seed * 48271) % 2147483647) % kinds.length];
  const row = (_, at) => Array.from({ length: side }, () => (at % (side - 1) ? cell() : 1)).join(" ");
  return `${side} ${side}\n${Array.from({ length: side }, row).join("\n")}\n`;
}

const RUNS = [
  ["queens, 8×8", "queens", "8"],
  ["baduk all-pairs, 19×19", "baduk -s all-pairs", grid(19, [0, 1, 1, 2, 2, 2])],
  ["maze, 120×120", "maze", grid(120, [0, 1, 1, 1, 1])],
];

/** The processor time of all the browser's processes: script, layout, painting and compositing. */
async function processorMs(session) {
  const { processInfo } = await session.send("SystemInfo.getProcessInfo");
  return 1000 * processInfo.reduce((sum, { cpuTime }) => sum + cpuTime, 0);
}

/** Presses a button once for each frame of the screen, and gives the time of each press with its layout. */
function press(page, id) {
  return page.evaluate(
    async ([id, steps]) => {
      const times = [];
      while (times.length < steps) {
        await new Promise(requestAnimationFrame);
        const start = performance.now();
        document.getElementById(id).click();
        document.getElementById("picture").getBoundingClientRect();
        times.push(performance.now() - start);
      }
      return times;
    },
    [id, STEPS / 2],
  );
}

const desk = await Desk.start(["--release"]);
try {
  const session = await desk.browser.newBrowserCDPSession();
  console.log("| run | page | screen | script and layout, median | with painting, processor time | of a refresh |");
  console.log("|---|---|---|---|---|---|");
  for (const [name, subject, board] of RUNS) {
    desk.write("board.txt", board);
    desk.run(`render ${subject} board.txt --steps ..20000 -o page.html`);
    const megabytes = (desk.read("page.html").length / 1e6).toFixed(1);
    for (const [size, screen] of Object.entries(SCREENS)) {
      await desk.visit("page.html", screen, async (page) => {
        // Late in a run, the picture has the most in it.
        await link(page, 19_000);
        await press(page, "forward");
        const before = await processorMs(session);
        const times = [...(await press(page, "forward")), ...(await press(page, "back"))];
        const total = ((await processorMs(session)) - before) / STEPS;
        const median = times.sort((a, b) => a - b)[STEPS / 2];
        const cells = [name, `${megabytes} MB`, size, `${median.toFixed(1)} ms`, `${total.toFixed(1)} ms`];
        console.log(`| ${cells.join(" | ")} | ${(total / REFRESH_MS).toFixed(2)} |`);
      });
    }
  }
} finally {
  await desk.close();
}
