//! wuzi as a Gomocup engine.

fn main() -> std::process::ExitCode {
    wuzi::run_brain(wuzi::Registry::default())
}
