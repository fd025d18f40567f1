//! Reading text within a limit, and writing it so that a failure keeps the old file.

use super::StoreError;
use crate::limits::Limit;
use crate::text::{Source, decode};
use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

pub fn read_stream(name: &Path, stream: impl Read, limit: Limit) -> Result<Source, StoreError> {
    let mut bytes = Vec::new();
    stream
        .take(limit.max as u64 + 1)
        .read_to_end(&mut bytes)
        .map_err(StoreError::io(name))?;
    limit
        .check(bytes.len())
        .map_err(io::Error::other)
        .map_err(StoreError::io(name))?;
    Ok(Source::new(name.to_string_lossy(), decode(bytes)))
}

pub fn read_source(path: &Path, limit: Limit) -> Result<Source, StoreError> {
    let open = || {
        let file = File::open(path)?;
        limit
            .check(usize::try_from(file.metadata()?.len()).unwrap_or(usize::MAX))
            .map_err(io::Error::other)?;
        Ok(file)
    };
    read_stream(path, open().map_err(StoreError::io(path))?, limit)
}

/// `None` if there is no such file.
pub(super) fn read_optional(path: &Path, limit: Limit) -> Result<Option<Source>, StoreError> {
    read_source(path, limit).map(Some).or_else(|error| {
        if error.is_missing() {
            Ok(None)
        } else {
            Err(error)
        }
    })
}

/// Writes a file whole, or leaves the old one as it was.
pub fn write_atomically(path: &Path, text: &str) -> Result<(), StoreError> {
    replace(path, text, true).map(drop)
}

/// Writes beside the file and renames, and gives the new file, open at its end. With `sync`, waits for the disk.
pub(super) fn replace(path: &Path, text: &str, sync: bool) -> Result<File, StoreError> {
    let write = || {
        // Through a link, the file that it points to is replaced.
        let target = fs::canonicalize(path).unwrap_or_else(|_| path.to_owned());
        let old = fs::metadata(&target).ok();
        if old.as_ref().is_some_and(|old| !old.is_file()) {
            return Err(io::Error::other("this is not a regular file"));
        }
        let folder = target
            .parent()
            .filter(|folder| !folder.as_os_str().is_empty())
            .unwrap_or(Path::new("."));
        fs::create_dir_all(folder)?;
        let mut new = tempfile::Builder::new()
            .prefix(".twistty")
            .make_in(folder, |path| File::create_new(path))?;
        old.map_or(Ok(()), |old| {
            new.as_file().set_permissions(old.permissions())
        })?;
        new.as_file_mut().write_all(text.as_bytes())?;
        if sync {
            new.as_file().sync_all()?;
        }
        Ok(new.persist(&target)?)
    };
    write().map_err(StoreError::io(path))
}

/// The files in a folder, sorted; none if it cannot be read.
pub(super) fn list(folder: &Path) -> Vec<PathBuf> {
    let mut paths: Vec<PathBuf> = fs::read_dir(folder)
        .into_iter()
        .flatten()
        .flatten()
        .map(|entry| entry.path())
        .collect();
    paths.sort();
    paths
}

pub(super) fn has_extension(path: &Path, extension: &str) -> bool {
    path.extension()
        .is_some_and(|own| own.eq_ignore_ascii_case(extension))
}

pub(super) fn stem(path: &Path) -> String {
    path.file_stem()
        .unwrap_or_default()
        .to_string_lossy()
        .into_owned()
}
