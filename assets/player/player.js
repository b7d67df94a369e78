// Where the student is, and what the page shows there.

import { Board } from "./board.js";
import { sums } from "./data.js";
import { Pen, byId, cover, html, set } from "./dom.js";
import { Quiz } from "./quiz.js";

/** @import { Question, Show } from "./data.js" */
/** @import { Reel } from "./reel.js" */

/**
 * What the quiz has put in place of a frame's caption.
 * @typedef {{kind: "question" | "verdict", question: Question} | {kind: "score"} | null} Prompt
 */

/** Browsers refuse to change the address very often. */
const LINK_DELAY_MS = 120;

export class Player {
  /**
   * @param {Show} show
   * @param {Reel} reel
   */
  constructor(show, reel) {
    const { timeline, lesson } = show;
    this.lesson = lesson;
    this.pen = new Pen(show);
    this.steps = sums(timeline.step);
    this.captions = sums(timeline.caption).map((caption) => timeline.captions[caption]);
    this.durations = timeline.duration;
    this.last = this.steps.length - 1;
    this.landmarks = { prune: sums(lesson?.prunes ?? []), best: sums(lesson?.bests ?? []) };
    this.counts = (lesson?.counts ?? []).map(({ name, label, values }) => {
      const value = html("dd", { "data-count": name });
      byId("counts").append(Object.assign(html("dt"), { textContent: label }), value);
      return { value, values: sums(values) };
    });
    const tell = (/** @type {number} */ frame) => `${this.position(frame)}: ${this.captions[frame]}`;
    this.board = lesson?.board && new Board(lesson.board, this.pen, tell);
    this.quiz = new Quiz(lesson?.questions ?? [], lesson?.predict ?? false);
    this.reel = reel;
    this.frame = 0;
    /** @type {Prompt} */
    this.prompt = null;
    this.warning = "";
    this.linking = 0;
    /** Called after each change. */
    this.onchange = () => {};
  }

  /** @param {Reel} reel */
  mount(reel) {
    this.reel = reel;
    reel.mount();
    this.board?.mount(reel);
    this.draw();
  }

  /** @param {number} frame */
  position(frame) {
    return this.pen.say("position", { step: this.steps[frame] });
  }

  /**
   * @param {number} frame
   * @param {Prompt} prompt
   */
  go(frame, prompt = null, warning = "") {
    this.frame = Math.max(0, Math.min(frame, this.last));
    this.prompt = prompt;
    this.warning = warning;
    this.draw();
    clearTimeout(this.linking);
    if (warning) return;
    const link = () => history.replaceState(null, "", `#step=${this.steps[this.frame]}`);
    this.linking = setTimeout(link, LINK_DELAY_MS);
  }

  /**
   * Goes to `asked`, or to the nearest step that the page has, and then says so.
   * @param {number} asked
   */
  seek(asked) {
    const { steps, last } = this;
    let frame = steps.findIndex((step) => step >= asked);
    if (frame < 0) frame = last;
    else if (frame > 0 && asked - steps[frame - 1] < steps[frame] - asked) frame--;
    const numbers = { asked, step: steps[frame], first: steps[0], last: steps[last] };
    const reason = asked < steps[0] || asked > steps[last] ? "outside" : "skipped";
    this.go(frame, null, steps[frame] === asked ? "" : this.pen.say(reason, numbers));
  }

  /**
   * Walks on to `frame`, unless a question or the score comes first.
   * @param {number} frame
   */
  advance(frame) {
    const question = this.quiz.between(this.frame, frame);
    if (question) this.ask(question);
    else this.go(frame, this.quiz.on && frame > this.last ? { kind: "score" } : null);
  }

  /**
   * The frame that a jump leads to, if there is one.
   * @param {"prune" | "best" | "over"} kind
   */
  landing(kind) {
    if (kind !== "over") return this.landmarks[kind].find((frame) => frame > this.frame);
    const distance = this.lesson?.over[this.frame];
    return distance ? this.frame + distance : undefined;
  }

  /** @param {Question | undefined} question With none left, the score is shown. */
  ask(question) {
    if (!question) return this.go(this.frame, { kind: "score" });
    this.go(question.frame - 1, { kind: "question", question });
    scrollTo(0, 0);
    // Not on a choice, where a held key would answer by accident.
    set(byId("replies"), { tabindex: -1 }).focus();
  }

  /** @param {number} choice */
  answer(choice) {
    if (this.prompt?.kind !== "question" || choice >= this.prompt.question.choices.length) return;
    const { question } = this.prompt;
    this.quiz.answers.set(question, choice);
    this.go(question.frame, { kind: "verdict", question });
    byId("replies").querySelector("button")?.focus();
  }

  draw() {
    const { frame, prompt, quiz } = this;
    const asked = prompt?.kind === "question" ? quiz.questions.indexOf(prompt.question) : -1;
    // The questions' pictures follow the frames'.
    this.reel.show(asked < 0 ? frame : this.last + 1 + asked);
    this.board?.show(frame);
    for (const { value, values } of this.counts) value.textContent = values[frame].toLocaleString("en");
    const spots = (this.reel.targets.choices[asked] ?? []).map((area, choice) =>
      Object.assign(cover(html("div"), area, this.reel.size), { onclick: () => this.answer(choice) }),
    );
    byId("spots").replaceChildren(...spots);
    this.speak();
    this.offer();
    this.pen.write(byId("notice"), this.warning || (this.lesson?.pacing ?? ""));
    byId("notice").classList.toggle("warning", this.warning !== "");
    set(byId("player"), { "data-step": this.steps[frame] }).classList.toggle("quizzing", prompt !== null);
    this.onchange();
  }

  /** The tag and the sentence beside it. */
  speak() {
    const { frame, prompt, quiz, pen, lesson } = this;
    const tag = lesson?.tags[lesson.tag[frame]] ?? ["", "", ""];
    let [word, ground] = tag;
    let text = this.captions[frame];
    const count = quiz.questions.length;
    if (prompt?.kind === "question") {
      word = pen.say("question", { number: quiz.questions.indexOf(prompt.question) + 1, count });
      [ground, text] = ["var(--other)", prompt.question.text];
    } else if (prompt?.kind === "verdict") {
      const right = quiz.answers.get(prompt.question) === prompt.question.answer;
      [word, ground] = right ? [pen.say("right"), "var(--best)"] : [pen.say("wrong"), "var(--prune)"];
      text = `${prompt.question.solution} ${text}`;
    } else if (prompt) {
      const left = quiz.open.length;
      [word, ground] = [pen.say("score"), "var(--current)"];
      text = pen.say("scored", { right: quiz.right, count }) + (left ? ` ${pen.say("unasked", { left })}` : "");
    }
    const color = prompt ? "var(--on-signal)" : tag[2];
    Object.assign(pen.write(byId("tag"), word, true).style, { background: ground, color });
    pen.write(byId("caption"), text);
  }

  /** The buttons that answer the prompt. */
  offer() {
    const { prompt, quiz, pen } = this;
    /** @type {HTMLElement[]} */
    const buttons = [];
    /** @type {(text: string, kind: string, onclick: () => void) => void} */
    const add = (text, kind, onclick) => {
      buttons.push(Object.assign(pen.write(html("button", { class: kind }), text), { onclick }));
    };
    const next = () => this.ask(quiz.after(this.frame));
    if (prompt?.kind === "question") {
      prompt.question.choices.forEach((text, choice) => add(text, "choice", () => this.answer(choice)));
    } else if (quiz.on && (quiz.open.length > 0 || prompt?.kind !== "score")) {
      add(pen.say(quiz.open.length > 0 ? "ask" : "tally"), prompt ? "main" : "", next);
    }
    if (prompt?.kind === "verdict") add(pen.say("resume"), "", () => byId("play").click());
    if (prompt?.kind === "score") {
      add(pen.say("again"), "", () => {
        quiz.answers.clear();
        this.ask(quiz.open[0]);
      });
    }
    // Buttons that stay keep their focus, and a press that began on one still counts.
    const replies = byId("replies");
    const old = [...replies.querySelectorAll("button")];
    if (!prompt && old.length === 1 && buttons.length === 1 && old[0].isEqualNode(buttons[0])) return;
    const focused = replies.contains(document.activeElement);
    replies.replaceChildren(...buttons);
    if (focused) (prompt ? replies : byId("play")).focus();
  }
}
