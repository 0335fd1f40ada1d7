//! Each module uses only those on lower floors of the code map in `docs/architecture.md`, and no files
//! of one folder import each other in a circle.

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

/// The names in `root::x`, or at the top level of `use root::{…}`, outside comments.
fn names_used(root: &str, source: &str) -> Vec<String> {
    let code = Regex::new(r"//.*").unwrap().replace_all(source, "");
    let (direct, member) =
        (Regex::new(&format!(r"\b{root}::(\w+)")).unwrap(), Regex::new(r"[{,]\s*(\w+)").unwrap());
    let mut used: Vec<String> = direct.captures_iter(&code).map(|found| found[1].to_owned()).collect();
    for group in Regex::new(&format!(r"use {root}::(\{{[^;]*);")).unwrap().captures_iter(&code) {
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
        names_used("crate", "use crate::{a::{X, Y}, b, c::Z}; // crate::d\nlet x = crate::e::F;"),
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
            for used in names_used("crate", &fs::read_to_string(file).unwrap()) {
                assert!(used == module || floor(&used) < floor(module), "{} uses {used}", file.display());
            }
        }
    }
}

/// The siblings that a file's own code imports, directly or by a name that their folder exports.
fn siblings_used(file: &Path) -> Vec<PathBuf> {
    let read = |file: &Path| fs::read_to_string(file).unwrap_or_default();
    let (source, index) = (read(file), read(&file.with_file_name("mod.rs")));
    let exports = Regex::new(r"(?m)^(?:pub\S* )?use (?:self::)?(\w+)::([^;]*);").unwrap();
    let sibling = |name: String| {
        let gives = |export: &regex::Captures| {
            export[2].split(|it: char| !it.is_alphanumeric() && it != '_').any(|it| it == name)
        };
        let exporter = exports.captures_iter(&index).find(gives).map(|export| export[1].to_owned());
        let files = [name.clone()].into_iter().chain(exporter).map(|name| file.with_file_name(name + ".rs"));
        files.into_iter().find(|it| it.exists())
    };
    let code = source.split("#[cfg(test)]\nmod").next().unwrap();
    names_used("super", code).into_iter().filter_map(sibling).filter(|it| it != file).collect()
}

#[test]
fn no_files_import_each_other_in_a_circle() {
    let mut files = rust_files(concat!(env!("CARGO_MANIFEST_DIR"), "/src").as_ref());
    files.retain(|file| !file.ends_with("mod.rs"));
    let mut imports: HashMap<_, _> = files.iter().map(|file| (file, siblings_used(file))).collect();
    assert!(imports.values().flatten().count() > 200);
    while let Some(leaf) =
        imports.keys().copied().find(|file| imports[file].iter().all(|it| !imports.contains_key(it)))
    {
        imports.remove(leaf);
    }
    assert!(imports.is_empty(), "these are in a circle, or import one: {:#?}", imports.keys());
}
