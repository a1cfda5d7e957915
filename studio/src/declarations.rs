//! TypeScript declarations of Rust types.

use std::collections::BTreeMap;

use ts_rs::{Config, TS, TypeVisitor};

pub trait Typed: TS + 'static {}
impl<T: TS + 'static> Typed for T {}

/// Named types, with all that they use.
pub struct Declarations {
    config: Config,
    by_name: BTreeMap<String, String>,
}

impl Declarations {
    pub fn new() -> Declarations {
        Declarations { config: Config::new().with_large_int("number"), by_name: BTreeMap::new() }
    }

    pub fn into_text(self) -> String {
        self.by_name.into_values().collect()
    }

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
