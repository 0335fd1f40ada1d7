//! What some tests need from the machine. Without it they say so, and in CI they fail.

use std::{env, path::PathBuf};

pub fn skip(reason: &str) {
    assert!(env::var("CI").as_deref() != Ok("true"), "{reason}");
    eprintln!("SKIPPED: {reason}");
}

/// A file or folder of the outside data in `COC_TEST_DATA`. The project cannot install that.
pub fn outside_data(name: &str) -> Option<PathBuf> {
    let path = env::var_os("COC_TEST_DATA").map(|folder| PathBuf::from(folder).join(name));
    let path = path.filter(|path| path.exists());
    if path.is_none() {
        skip(&format!("COC_TEST_DATA does not name a folder that holds {name}"));
    }
    path
}
