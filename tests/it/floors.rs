//! Each module uses only those on lower floors of the code map in `docs/architecture.md`.

use std::{
    collections::HashMap,
    fs,
    path::{Path, PathBuf},
};

use regex::Regex;

fn floors() -> HashMap<String, u32> {
    let row = Regex::new(r"(?m)^\| (\d+) \| ([^|]+) \|").unwrap();
    let rows = row.captures_iter(include_str!("../../docs/architecture.md"));
    rows.flat_map(|row| {
        let floor: u32 = row[1].parse().unwrap();
        row[2].split(", ").map(|name| (name.trim_matches('`').to_owned(), floor)).collect::<Vec<_>>()
    })
    .collect()
}

fn rust_files(path: &Path) -> Vec<PathBuf> {
    match fs::read_dir(path) {
        Ok(entries) => entries.flat_map(|entry| rust_files(&entry.unwrap().path())).collect(),
        Err(_) => {
            Vec::from_iter(path.extension().filter(|extension| *extension == "rs").map(|_| path.to_owned()))
        }
    }
}

/// The modules named by `crate::x`, or at the top level of `use crate::{…}`, outside comments.
fn modules_used(source: &str) -> Vec<String> {
    let code = Regex::new(r"//.*").unwrap().replace_all(source, "");
    let (direct, member) = (Regex::new(r"\bcrate::(\w+)").unwrap(), Regex::new(r"[{,]\s*(\w+)").unwrap());
    let mut used: Vec<String> = direct.captures_iter(&code).map(|found| found[1].to_owned()).collect();
    for group in Regex::new(r"use crate::(\{[^;]*);").unwrap().captures_iter(&code) {
        for found in member.captures_iter(&group[1]) {
            let before = &group[1][..found.get(1).unwrap().start()];
            if before.matches('{').count() == before.matches('}').count() + 1 {
                used.push(found[1].to_owned());
            }
        }
    }
    used
}

#[test]
fn imports_are_read_at_any_depth() {
    assert_eq!(
        modules_used("use crate::{a::{X, Y}, b, c::Z}; // crate::d\nlet x = crate::e::F;"),
        ["e", "a", "b", "c"]
    );
}

#[test]
fn no_module_uses_one_on_its_own_floor_or_above() {
    let floors = floors();
    let floor =
        |module: &str| *floors.get(module).unwrap_or_else(|| panic!("{module} is not in the code map"));
    for entry in fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/src")).unwrap() {
        let path = entry.unwrap().path();
        let module = path.file_stem().unwrap().to_str().unwrap();
        for file in rust_files(&path).iter().filter(|_| !["lib", "main"].contains(&module)) {
            for used in modules_used(&fs::read_to_string(file).unwrap()) {
                assert!(used == module || floor(&used) < floor(module), "{} uses {used}", file.display());
            }
        }
    }
}
