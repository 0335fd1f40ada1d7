//! The `coc` command.

fn main() {}
