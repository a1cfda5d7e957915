//! The `wuzi` command.

fn main() -> std::process::ExitCode {
    wuzi::run(wuzi::Registry::default())
}
