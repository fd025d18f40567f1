//! Exports. `scripts/check_exports.py` checks them against the programs that read them.

use crate::analysis::gap;
use crate::catalog::kit;
use crate::puzzle::Level;
use crate::watch::Watch;

#[test]
fn a_name_stays_a_string_in_gap() {
    let name = "a\";; Exec(\"é\n";
    let text = gap(kit("2x2x2").puzzle(), name, Level::Stickers, Watch::NONE).unwrap();
    let escaped = r#"name := "a\042;; Exec(\042\303\251\012";;"#;
    assert!(text.contains(escaped), "{text}");
}
