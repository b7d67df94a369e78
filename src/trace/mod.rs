//! Runs as files: steptrace's own JSON and JSON Lines, and other tools' formats.

mod bytes;
mod dialect;
mod field;
mod foreign;
mod format;
mod header;
mod native;
mod outline;
mod quick;
mod read;
mod record;
mod scan;
mod syntax;
mod write;

pub use format::TraceFormat;
pub(crate) use read::TraceFile;
pub(crate) use write::write;

#[cfg(test)]
mod tests;
