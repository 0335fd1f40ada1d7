//! The commands of `docs/first-walk.md`, in order.

use std::process::{Command, Stdio};

#[test]
fn each_command_prints_what_the_page_says() {
    let (page, folder) = (include_str!("../../docs/first-walk.md"), tempfile::tempdir().unwrap());
    std::os::unix::fs::symlink(crate::it::binary(), folder.path().join("coc")).unwrap();
    let blocks: Vec<&str> = page.split("```").skip(1).step_by(2).collect();
    assert_eq!(blocks.len(), 10);
    for [commands, ending] in blocks.as_chunks().0 {
        let mut shell = Command::new("bash");
        shell
            .args(["-ec", &format!("exec 2>&1\n{}", commands.strip_prefix("sh").unwrap())])
            .stdin(Stdio::null());
        let output = shell.current_dir(folder.path()).env("XDG_DATA_HOME", folder.path()).output().unwrap();
        let printed = String::from_utf8(output.stdout).unwrap();
        let is_shown = ending.lines().all(|line| printed.contains(line.trim()));
        assert!(output.status.success() && is_shown, "{commands}\n{printed}");
    }
}
