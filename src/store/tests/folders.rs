//! Data folders are private, and only our own stale temporary files are cleared.

use crate::store::files::{self, clear_stale_temporaries, write_atomically};
use crate::store::{Store, temporaries};
use std::fs::{self, File, Permissions};
use std::os::unix::fs::{PermissionsExt, symlink};
use std::path::Path;
use std::time::SystemTime;
use tempfile::tempdir;

fn mode(path: &Path) -> u32 {
    fs::metadata(path).unwrap().permissions().mode() & 0o777
}

fn make_with_mode(folder: &Path, mode: u32) {
    fs::create_dir_all(folder).unwrap();
    fs::set_permissions(folder, Permissions::from_mode(mode)).unwrap();
}

fn write_old(path: &Path) {
    let file = File::create(path).unwrap();
    file.set_modified(SystemTime::UNIX_EPOCH).unwrap();
}

#[test]
fn the_memory_makes_a_private_data_folder() {
    let home = tempdir().unwrap();
    let store = Store::under(home.path());
    store.remember(|memory| memory.toured = true);
    assert_eq!(mode(&store.data), 0o700);
}

#[test]
fn a_saved_log_gets_ordinary_folders_outside_the_data_folder() {
    let home = tempdir().unwrap();
    let store = Store::under(home.path());
    store.save_log(&store.data.join("new/log"), "text").unwrap();
    assert_eq!(mode(&store.data.join("new")), 0o700);

    fs::create_dir(home.path().join("usual")).unwrap();
    store
        .save_log(&home.path().join("new/deep/log"), "text")
        .unwrap();
    let usual = mode(&home.path().join("usual"));
    assert_eq!(mode(&home.path().join("new/deep")), usual);
}

#[test]
fn tidying_takes_rights_from_our_folders_alone() {
    let home = tempdir().unwrap();
    let store = Store::under(home.path());
    let journals = store.data.join("puzzles/3x3x3/solves");
    let read_only = store.data.join("puzzles/2x2x2");
    let users = store.data.join("mine");
    let linked = home.path().join("linked");
    for folder in [home.path(), &store.data, &journals, &users, &linked] {
        make_with_mode(folder, 0o755);
    }
    make_with_mode(&read_only, 0o555);
    symlink(&linked, store.data.join("puzzles/4x4x4")).unwrap();
    store.tidy();
    for folder in journals.ancestors().take(4) {
        assert_eq!(mode(folder), 0o700, "{folder:?}");
    }
    assert_eq!(mode(&read_only), 0o500);
    for folder in [home.path(), &users, &linked] {
        assert_eq!(mode(folder), 0o755, "{folder:?}");
    }
}

#[test]
fn only_our_own_stale_files_are_cleared() {
    let home = tempdir().unwrap();
    let folder = home.path();
    for name in [".twistty", ".twistty.toml", ".twisttyAb12Cde", "notes"] {
        write_old(&folder.join(name));
    }
    fs::write(folder.join(".twisttyYoung1"), "").unwrap();
    fs::create_dir(folder.join(".twistty-Folder.tmp")).unwrap();
    symlink("notes", folder.join(".twistty-Linked.tmp")).unwrap();
    let in_use = temporaries::create_in(folder).unwrap();
    write_old(in_use.path());
    let kept = files::list(folder);

    write_old(&folder.join(".twisttyAb12Cd"));
    temporaries::create_in(folder).unwrap().keep().unwrap();
    clear_stale_temporaries(folder);
    assert_eq!(files::list(folder), kept);
}

#[test]
fn saving_clears_what_a_crash_left_but_nothing_that_may_be_the_users() {
    let home = tempdir().unwrap();
    let backup = home.path().join(".twisttybackup");
    let log = home.path().join("log");
    write_old(&backup);
    fs::write(home.path().join(".twistty-Ab12Cd.tmp"), "twistty lo").unwrap();
    write_atomically(&log, "text").unwrap();
    assert_eq!(files::list(home.path()), [backup, log]);
}
