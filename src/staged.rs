//! Files that appear under their name only once they are whole.

use std::fs::{self, File};
use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};

use tempfile::{Builder, NamedTempFile};

use crate::cleanup::{self, Guard};
use crate::error::{Error, Result};

/// A file being written under a temporary name. Dropping it removes it.
pub(crate) struct StagedFile {
    file: NamedTempFile,
    target: PathBuf,
    _guard: Guard,
}

impl StagedFile {
    /// Starts a file that will become `target`, and makes the folders above it.
    pub(crate) fn create(target: &Path) -> Result<StagedFile> {
        let failed = |error: io::Error| Error::writing(target, &error);
        if target.is_dir() {
            return Err(Error::write("is a folder, not a file").in_file(target.display()));
        }
        // Renaming over a link would replace the link and leave its file stale.
        let resolved = fs::canonicalize(target).unwrap_or_else(|_| target.to_owned());
        if fs::metadata(&resolved).is_ok_and(|found| !found.is_file()) {
            return Err(Error::write("is not a regular file").in_file(target.display()));
        }
        let folder = parent_of(&resolved);
        fs::create_dir_all(folder).map_err(failed)?;
        let mut builder = Builder::new();
        builder.prefix(".steptrace-").suffix(".part");
        #[cfg(unix)]
        builder.permissions(std::os::unix::fs::PermissionsExt::from_mode(0o666));
        let (file, _guard) = cleanup::guarded(
            || builder.tempfile_in(folder),
            |file| {
                let path = file.path().to_owned();
                move || drop(fs::remove_file(path))
            },
        )
        .map_err(failed)?;
        Ok(StagedFile { file, target: resolved, _guard })
    }

    pub(crate) fn file(&self) -> &File {
        self.file.as_file()
    }

    /// The temporary name, for an outside program to write to.
    pub(crate) fn path(&self) -> &Path {
        self.file.path()
    }

    /// Gives the file its real name. Buffers over [`StagedFile::file`] must be flushed first.
    pub(crate) fn commit(self) -> Result<()> {
        let StagedFile { file, target, _guard } = self;
        cleanup::uninterrupted(|| file.persist(&target))
            .map(drop)
            .map_err(|failure| Error::writing(&target, &failure.error))
    }
}

/// The folder that holds `path`.
pub(crate) fn parent_of(path: &Path) -> &Path {
    path.parent().filter(|parent| !parent.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

/// Writes a whole file, or leaves what was there.
pub(crate) fn write_file(target: &Path, bytes: &[u8]) -> Result<()> {
    let staged = StagedFile::create(target)?;
    let mut writer = BufWriter::new(staged.file());
    writer
        .write_all(bytes)
        .and_then(|()| writer.flush())
        .map_err(|error| Error::writing(target, &error))?;
    drop(writer);
    staged.commit()
}

/// The extension of `path`, in lower case, or nothing.
pub(crate) fn extension(path: &Path) -> String {
    path.extension().map(|text| text.to_string_lossy().to_lowercase()).unwrap_or_default()
}

/// Refuses an output that would replace `input`, by whatever name.
pub(crate) fn refuse_overwriting(input: &Path, output: &Path) -> Result<()> {
    match (fs::canonicalize(input), fs::canonicalize(output)) {
        (Ok(a), Ok(b)) if a == b => {
            Err(Error::usage("is the input; choose another name for the output")
                .in_file(output.display()))
        }
        _ => Ok(()),
    }
}
