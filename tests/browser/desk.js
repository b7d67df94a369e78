// Makes pages with the real binary, and opens them from disk in a real Chromium.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join, resolve } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { chromium } from "playwright-core";

export const SCREENS = {
  desktop: { viewport: { width: 1280, height: 800 } },
  phone: { viewport: { width: 390, height: 780 }, deviceScaleFactor: 2, isMobile: true, hasTouch: true },
};

/** `STEPTRACE`, or else what cargo builds with `flags`. */
function findBinary(flags) {
  if (process.env.STEPTRACE) return resolve(process.env.STEPTRACE);
  const messages = execFileSync("cargo", ["build", "--quiet", "--message-format=json", ...flags], {
    cwd: fileURLToPath(new URL("../..", import.meta.url)),
    encoding: "utf8",
    maxBuffer: 1 << 26,
  });
  return messages.trim().split("\n").map(JSON.parse).findLast((message) => message.executable).executable;
}

/** `CHROMIUM`, or else the first on the PATH. */
function findBrowser() {
  const names = ["chromium", "chromium-browser", "google-chrome", "chrome.exe"];
  const paths = process.env.PATH.split(delimiter).flatMap((folder) => names.map((name) => join(folder, name)));
  const found = process.env.CHROMIUM ?? paths.find(existsSync);
  assert.ok(found, "install Chromium, or name it in CHROMIUM");
  return found;
}

/** A temporary folder and a browser. */
export class Desk {
  static async start(cargoFlags = []) {
    const desk = new Desk();
    desk.binary = findBinary(cargoFlags);
    desk.folder = mkdtempSync(join(tmpdir(), "steptrace-"));
    desk.browser = await chromium.launch({ executablePath: findBrowser(), args: ["--disable-gpu", "--disable-quic"] });
    return desk;
  }

  async close() {
    await this.browser.close();
    rmSync(this.folder, { recursive: true });
  }

  /** Runs steptrace with the words of `line`, and then `more`. */
  run(line, ...more) {
    const options = { cwd: this.folder, encoding: "utf8", stdio: "pipe", maxBuffer: 1 << 28 };
    return execFileSync(this.binary, [...line.split(" "), ...more], options);
  }

  write(name, text) {
    writeFileSync(join(this.folder, name), text);
  }

  read(name, encoding = "utf8") {
    return readFileSync(join(this.folder, name), encoding);
  }

  /** Opens a page, uses it, and checks that it logged nothing and asked for nothing. */
  async visit(address, screen, use) {
    const [name, fragment] = address.split("#");
    const url = pathToFileURL(join(this.folder, name)).href;
    const context = await this.browser.newContext({ ...screen, offline: true });
    try {
      const page = await context.newPage();
      const noise = [];
      page.on("console", (message) => noise.push(message.text()));
      page.on("pageerror", (error) => noise.push(error.stack));
      page.on("dialog", (dialog) => noise.push(dialog.message()) && dialog.dismiss());
      page.on("request", (request) => request.url().split("#")[0] === url || noise.push(request.url()));
      await page.goto(fragment ? `${url}#${fragment}` : url);
      await page.waitForSelector("#player").catch((error) => assert.fail(`${noise.join("\n")}\n${error}`));
      const result = await use(page);
      assert.deepEqual(noise, []);
      return result;
    } finally {
      await context.close();
    }
  }
}

export const stepOf = async (page) => Number(await page.getAttribute("#player", "data-step"));

/** Follows a link within the page, as when a student edits the address. */
export function link(page, step) {
  return page.evaluate(
    (step) =>
      new Promise((done) => {
        history.replaceState(null, "", "#");
        addEventListener("hashchange", () => done(), { once: true });
        location.hash = `step=${step}`;
      }),
    step,
  );
}
