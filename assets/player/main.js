// Starts the player, in the layout that suits the screen.

import { Controls } from "./controls.js";
import { unpack } from "./data.js";
import { byId } from "./dom.js";
import { Player } from "./player.js";
import { Reel } from "./reel.js";

/** @import { Show } from "./data.js" */
/** @import { ReelData } from "./reel.js" */

async function start() {
  const [show, ...layouts] = /** @type {[Show, ...ReelData[]]} */ (await unpack());
  const phone = matchMedia("(max-width: 700px)");
  /** @type {Reel[]} */
  const reels = [];
  const reel = () => {
    const layout = phone.matches ? layouts.length - 1 : 0;
    return (reels[layout] ??= new Reel(layouts[layout], show.letters));
  };
  const player = new Player(show, reel());
  const controls = new Controls(player);
  player.mount(reel());
  phone.onchange = () => player.mount(reel());
  controls.follow(location.href);
  byId("needs").remove();
  byId("player").hidden = false;
}

await start();
