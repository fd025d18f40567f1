//! `config`: where the user's files are.

use super::arguments::Format;
use super::output;
use crate::store::Store;
use crate::text::printable;
use color_eyre::Result;
use serde_json::json;

pub fn config(store: &Store, init: bool, format: Format) -> Result<()> {
    let wrote = init && store.write_default_config()?;
    let folders =
        ["keymaps", "puzzles", "macros", "algorithms"].map(|name| (name, store.config.join(name)));
    let paths = [("config", store.config_path())]
        .into_iter()
        .chain(folders)
        .chain([("data", store.data.clone())]);
    let paths = paths.map(|(name, path)| (name, printable(&path.to_string_lossy()).into_owned()));
    if format.json {
        return output::json(
            &paths
                .map(|(name, path)| (name.to_owned(), json!(path)))
                .collect::<serde_json::Map<_, _>>()
                .into(),
        );
    }
    output::lines(paths.map(|(name, path)| format!("{name:<11} {path}")))?;
    match (wrote, store.config_path().exists()) {
        (true, _) => output::remark("Wrote the default config."),
        (false, false) => output::remark(
            "There is no config yet. `twistty config --init` writes a commented default.",
        ),
        (false, true) if init => {
            output::remark("There is a config already, and it was left as it is.")
        }
        _ => {}
    }
    Ok(())
}
