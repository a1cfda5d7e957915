//! Checks that every evaluator should pass.
