//! Runs as files.
