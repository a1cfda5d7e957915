//! The Gomocup protocol.

pub fn main(_: &wuzi_evaluators::Registry) -> std::process::ExitCode {
    std::process::ExitCode::FAILURE
}
