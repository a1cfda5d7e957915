//! The page's `types.ts`, made from the structs that the messages are.

use std::collections::BTreeMap;

use ts_rs::{Config, TS, TypeVisitor};
use wuzi_api::{About, GameTree};

use crate::messages::ROUTES;

pub trait Typed: TS + 'static {}
impl<T: TS + 'static> Typed for T {}

/// Named types, with all that they use.
pub struct Declarations {
    config: Config,
    by_name: BTreeMap<String, String>,
}

impl Declarations {
    pub fn add<T: Typed>(&mut self) -> String {
        self.visit::<T>();
        T::name(&self.config)
    }
}

impl TypeVisitor for Declarations {
    fn visit<T: TS + 'static + ?Sized>(&mut self) {
        T::visit_generics(self);
        if T::output_path().is_some() {
            let text = format!("{}export {}\n\n", T::docs().unwrap_or_default(), T::decl(&self.config));
            match self.by_name.insert(T::ident(&self.config), text.clone()) {
                Some(known) => assert_eq!(known, text, "two types have one name"),
                None => T::visit_dependencies(self),
            }
        }
    }
}

/// The text of `web/src/lib/types.ts`.
pub fn declarations() -> String {
    let mut all = Declarations { config: Config::new().with_large_int("number"), by_name: BTreeMap::new() };
    all.add::<About>();
    all.add::<GameTree>();
    let routes = ROUTES.map(|route| {
        let [request, answer, progress] = (route.declare)(&mut all);
        format!("  {}: {{ request: {request}, answer: {answer}, progress: {progress} }},\n", route.name)
    });
    let (types, routes) = (String::from_iter(all.by_name.into_values()), routes.concat());
    let text = format!(
        "// Generated from the Rust structs: see docs/studio.md.\n\n{types}export type Routes = {{\n{routes}}};"
    );
    text.lines().flat_map(|line| [line.trim_end(), "\n"]).collect()
}
