//! The page's `types.ts`, made from the structs that the messages are.

use wuzi_api::About;

use crate::declarations::Declarations;
use crate::messages::ROUTES;

/// The text of `web/src/lib/types.ts`.
pub fn declarations() -> String {
    let mut all = Declarations::new();
    all.add::<About>();
    let routes = ROUTES.map(|route| {
        let [request, answer, progress] = (route.declare)(&mut all);
        format!("  {}: {{ request: {request}, answer: {answer}, progress: {progress} }},\n", route.name)
    });
    let (types, routes) = (all.into_text(), routes.concat());
    let text = format!(
        "// Generated from the Rust structs: see docs/studio.md.\n\n{types}export type Routes = {{\n{routes}}};"
    );
    text.lines().flat_map(|line| [line.trim_end(), "\n"]).collect()
}
