//! The `coc` command.

fn main() -> std::process::ExitCode {
    coc_arm::sandbox::serve_if_asked();
    coc_arm::cli::main()
}
