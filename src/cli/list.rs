//! `steptrace list`

use serde_json::{Value, json};
use steptrace::{Problem, Strategy};

use super::{Exit, Outcome, Terminal};

#[derive(clap::Args)]
#[command(after_help = "Example:\n  steptrace list bishops")]
pub(super) struct Args {
    /// Only this problem
    problem: Option<String>,
    /// Print JSON
    #[arg(long)]
    json: bool,
}

pub(super) fn run(args: &Args, terminal: &Terminal) -> Outcome {
    let problems = match &args.problem {
        Some(name) => vec![Problem::named(name)?],
        None => Problem::all().to_vec(),
    };
    if args.json {
        terminal.print_json(&problems.into_iter().map(as_json).collect())?;
    } else {
        terminal.print(&problems.into_iter().map(as_text).collect::<Vec<_>>().join("\n"))?;
    }
    Ok(Exit::Done)
}

fn as_json(problem: &Problem) -> Value {
    let strategy = |strategy: &Strategy| json!({"name": strategy.name(), "about": strategy.about(), "exact": strategy.is_exact()});
    let strategies: Vec<Value> = problem.strategies().iter().map(strategy).collect();
    json!({"name": problem.name(), "about": problem.about(), "strategies": strategies})
}

fn as_text(problem: &Problem) -> String {
    let mut text = format!("{}: {}\n", problem.name(), problem.about());
    for strategy in problem.strategies() {
        let name = strategy.name();
        let remark = match (
            name == problem.teaching_strategy().name(),
            name == problem.fastest_strategy().name(),
        ) {
            (true, true) => " (default)",
            (true, false) => " (default of render and trace)",
            (false, true) => " (default of solve)",
            _ if strategy.is_exact() => "",
            _ => " (wrong on purpose)",
        };
        text += &format!("  {name:<18} {}{remark}\n", strategy.about());
    }
    text
}
