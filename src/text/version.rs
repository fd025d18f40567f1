//! The `version` key that every format has.

use super::fault::Fault;
use toml::Spanned;

#[derive(Debug, thiserror::Error)]
#[error("format version {found} is unknown; this twistty reads {newest}")]
struct UnknownVersion {
    found: u32,
    newest: u32,
}

/// Refuses a file written in a later version of its format. A file without a version is in the
/// first.
pub fn check_version(version: Option<&Spanned<u32>>, newest: u32) -> Result<(), Fault> {
    let Some(version) = version else {
        return Ok(());
    };
    let found = *version.get_ref();
    if !(1..=newest).contains(&found) {
        return Err(Fault::at(version, UnknownVersion { found, newest }));
    }
    Ok(())
}
