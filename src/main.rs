//! The `coc` command.

fn main() {
    coc_arm::sandbox::serve_if_asked();
    coc_arm::model::exit(coc_arm::cli::main())
}
