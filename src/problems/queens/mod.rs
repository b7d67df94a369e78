//! Queens: the ways to put N queens on an N×N board so that none attacks another.

mod backtrack;
mod boards;
mod brute_force;
mod comparing;
mod format;
mod forward_check;
mod permutations;
mod position;
mod referee;
pub(crate) mod rules;
mod shapes;
mod symmetry;

use super::Problem;

pub(super) static PROBLEM: Problem = Problem {
    name: "queens",
    about: "the number of ways to place N queens on an N×N board (Baekjoon 9663)",
    example: include_str!("../../../examples/boards/queens.txt"),
    format: &format::FORMAT,
    comparing: &comparing::COMPARING,
    strategies: &[
        brute_force::STRATEGY,
        permutations::STRATEGY,
        backtrack::STRATEGY,
        forward_check::STRATEGY,
        symmetry::STRATEGY,
    ],
    teaching: &backtrack::STRATEGY,
    fastest: &symmetry::STRATEGY,
    validate: rules::validate,
    rules: &referee::RULES,
    exercise: &boards::EXERCISE,
    trials: &boards::TRIALS,
};
