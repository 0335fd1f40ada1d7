//! The `coc` command.

fn main() {
    coc_arm::sandbox::serve_if_asked();
}
