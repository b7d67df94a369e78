//! Which format a path asks for.

use std::path::{Path, is_separator};

use crate::error::{Error, Result};
use crate::staged::extension;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Format {
    Folder,
    Png,
    Svg,
    Gif,
    Apng,
    Pdf,
    Mp4,
}

impl Format {
    /// By extension, in any case. A path that does not look like a file's is a folder.
    pub(crate) fn of(path: &Path) -> Result<Format> {
        if path.as_os_str().to_string_lossy().ends_with(is_separator) || path.is_dir() {
            return Ok(Format::Folder);
        }
        match extension(path).as_str() {
            "png" => Ok(Format::Png),
            "svg" => Ok(Format::Svg),
            "gif" => Ok(Format::Gif),
            "apng" => Ok(Format::Apng),
            "pdf" => Ok(Format::Pdf),
            "mp4" => Ok(Format::Mp4),
            other if names_a_file_type(other) => Err(Error::usage(format!(
                "pictures are not written as .{other}; choose .png, .svg, .gif, .apng, .pdf, .mp4 \
                 or .html, or end the name with / for a folder of frames"
            ))
            .in_file(path.display())),
            _ => Ok(Format::Folder),
        }
    }

    /// Whether it holds one picture.
    pub(crate) fn is_still(self) -> bool {
        matches!(self, Format::Png | Format::Svg)
    }

    /// Whether it plays by itself.
    pub(super) fn is_animation(self) -> bool {
        matches!(self, Format::Gif | Format::Apng | Format::Mp4)
    }
}

/// `jpg` and `m4v` do; the ends of `run-1.5`, `try.v2` and `bishops.backtrack` do not.
fn names_a_file_type(extension: &str) -> bool {
    let letters = extension.bytes().filter(u8::is_ascii_alphabetic).count();
    extension.len() <= 5
        && extension.bytes().all(|byte| byte.is_ascii_alphanumeric())
        && (letters >= 2 || (letters == 1 && extension.len() == 1))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::error::ErrorKind;

    #[test]
    fn the_name_decides_the_format() {
        let of = |name: &str| Format::of(Path::new(name)).map_err(|error| error.kind());
        assert_eq!(of("a/B.GIF"), Ok(Format::Gif));
        for name in ["out", "run-1.5", "try.v2", "a.10x10", "bishops.backtrack", "a.gif/", "."] {
            assert_eq!(of(name), Ok(Format::Folder), "{name}");
        }
        for name in ["a.jpg", "a.WEBP", "a.txt", "a.m4v", "a.jsonl", "a.md"] {
            assert_eq!(of(name), Err(ErrorKind::Usage), "{name}");
        }
    }
}
