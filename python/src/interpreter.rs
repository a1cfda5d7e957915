//! What lets a registry make `mine.py`.

use std::sync::{Arc, Mutex, PoisonError};

use pyo3::prelude::*;
use pyo3::types::{IntoPyDict, PyBytes, PyDict};
use wuzi::Registry;
use wuzi::evaluators::weights::{PYTHON, Schema, Weight};
use wuzi::evaluators::{Evaluator, Score, Setup, SetupError};
use wuzi::search::generic::Algorithm;
use wuzi::search::{Interpreter, Stop};

use crate::evaluator::PythonEvaluator;
use crate::scripts::Scripts;
use crate::searcher::PythonSearcher;

pub fn registry(object: Py<PyAny>, stop: Stop) -> Registry {
    Registry::built_in().clone().with_files(true).with_interpreter(Loader(Arc::new(Scripts { object, stop })))
}

struct Loader(Arc<Scripts>);

impl Loader {
    /// Calls a method of the `Scripts` on a file.
    fn ask<T>(
        &self,
        method: &str,
        path: &str,
        source: &[u8],
        read: fn(Bound<PyAny>) -> PyResult<T>,
    ) -> Result<T, SetupError> {
        Python::attach(|py| {
            let answer = self.0.object.bind(py).call_method1(method, (path, PyBytes::new(py, source)));
            answer
                .and_then(read)
                .map_err(|error| SetupError::Script(format!("{path}: {}", self.0.failed(py, error, None))))
        })
    }
}

impl Interpreter for Loader {
    fn evaluator(
        &self,
        path: &str,
        source: &[u8],
        setup: &mut Setup,
    ) -> Result<Box<dyn Evaluator>, SetupError> {
        Python::attach(|py| {
            let refuse = |error| SetupError::Script(format!("{path}: {}", self.0.failed(py, error, None)));
            let scripts = self.0.object.bind(py);
            let recipe = scripts.call_method1("recipe", (path, PyBytes::new(py, source))).map_err(refuse)?;
            let declared = declared_weights(&recipe).map_err(refuse)?;
            let weights = (!declared.is_empty()).then(|| schema(&declared).load(setup)).transpose()?;
            let values = weights.iter().flat_map(|it| declared.iter().map(|(name, _)| (name, it.get(name))));
            let made = || {
                let hooks = recipe.call_method1("hooks", (values.into_py_dict(py)?,))?;
                PythonEvaluator::new(
                    hooks,
                    setup,
                    weights.as_ref().map(|it| it.to_toml()),
                    Arc::clone(&self.0),
                )
            };
            Ok(Box::new(made().map_err(refuse)?) as Box<dyn Evaluator>)
        })
    }

    fn searcher(&self, path: &str, source: &[u8]) -> Result<Box<dyn Algorithm>, SetupError> {
        let object = self.ask("searcher", path, source, |object| Ok(object.unbind()))?;
        Ok(Box::new(PythonSearcher::new(object, Arc::clone(&self.0))))
    }

    fn defines_searcher(&self, path: &str, source: &[u8]) -> Result<bool, SetupError> {
        self.ask("defines_searcher", path, source, |answer| answer.extract())
    }

    fn host(&self, memory_mb: u64) -> Vec<String> {
        Python::attach(|py| self.0.object.call_method1(py, "host", (memory_mb,))?.extract(py))
            .expect("the package knows its own command")
    }
}

type Declared = Vec<(String, Score)>;

fn declared_weights(recipe: &Bound<PyAny>) -> PyResult<Declared> {
    recipe.getattr("weights")?.cast::<PyDict>()?.items().extract()
}

/// A schema lives for ever, so each declaration gets only one.
fn schema(declared: &Declared) -> &'static Schema {
    static KNOWN: Mutex<Vec<(Declared, &Schema)>> = Mutex::new(Vec::new());
    let mut known = KNOWN.lock().unwrap_or_else(PoisonError::into_inner);
    if let Some((_, schema)) = known.iter().find(|(other, _)| other == declared) {
        return schema;
    }
    let weights = declared.iter().map(|(name, value)| Weight::new(name.clone().leak(), *value, ""));
    let schema = Schema::new(PYTHON, "The weights of a Python evaluator.", Vec::from_iter(weights).leak());
    let schema = &*Box::leak(Box::new(schema));
    known.push((declared.clone(), schema));
    schema
}
