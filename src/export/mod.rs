//! Scenes to files.
