//! `steptrace tracer`

use std::path::PathBuf;

use steptrace::Tracer;

use super::{Exit, Outcome, Terminal};

#[derive(clap::Args)]
#[command(after_help = "Example:\n  steptrace tracer python -o .")]
pub(super) struct Args {
    /// python, java or cpp
    language: Tracer,
    /// A file, or a folder to put it in [default: standard output]
    #[arg(short, long, value_name = "FILE|FOLDER")]
    output: Option<PathBuf>,
}

pub(super) fn run(args: &Args, terminal: &Terminal) -> Outcome {
    match &args.output {
        Some(path) => terminal.say(&format!("wrote {}", args.language.save(path)?.display())),
        None => terminal.print(args.language.source())?,
    }
    Ok(Exit::Done)
}
