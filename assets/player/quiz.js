// Predict mode: which questions have been answered, and how.

/** @import { Question } from "./data.js" */

export class Quiz {
  /**
   * @param {Question[]} questions
   * @param {boolean} on
   */
  constructor(questions, on) {
    this.questions = questions;
    this.on = on && questions.length > 0;
    /** @type {Map<Question, number>} */
    this.answers = new Map();
  }

  get open() {
    return this.questions.filter((question) => !this.answers.has(question));
  }

  get right() {
    return [...this.answers].filter(([question, choice]) => question.answer === choice).length;
  }

  /**
   * The question that stops a walk from one frame to a later one.
   * @param {number} from
   * @param {number} to
   */
  between(from, to) {
    return this.on ? this.open.find(({ frame }) => from < frame && frame <= to) : undefined;
  }

  /**
   * The open question that comes after `frame`, or else the first.
   * @param {number} frame
   * @returns {Question | undefined}
   */
  after(frame) {
    return this.open.find((question) => question.frame > frame) ?? this.open[0];
  }
}
