//! The classes of rays, and the rule that fills their matrix.

use crate::classic::form::{Form, form_between};
use crate::classic::ray::{Ray, RayPair};
use crate::{Options, SetupError};

/// Stones beyond a second empty cell hardly matter, so the 31 rays fold into these.
const FOLDED: [&str; 20] = [
    "O", "XO", "XXO", "XXXO", "XXXX", "XXX_", "XX_O", "XX_X", "XX__", "X_O", "X_XO", "X_XX", "X_X_", "X__",
    "_", "_XO", "_XXO", "_XXX", "_XX_", "_X_",
];

/// Four empty cells.
pub(super) const OPEN: Ray = Ray::parse("____");

/// How finely rays are told apart.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Classes {
    Folded,
    All,
}

impl Classes {
    pub fn chosen(options: &mut Options) -> Result<Classes, SetupError> {
        let classes = options.parsed("classes", "20 or 31", |count| match count {
            "20" => Some(Classes::Folded),
            "31" => Some(Classes::All),
            _ => None,
        })?;
        Ok(classes.unwrap_or(Classes::Folded))
    }

    pub fn names(self) -> Vec<String> {
        match self {
            Classes::Folded => FOLDED.map(String::from).into(),
            Classes::All => Ray::all(4).map(|ray| ray.to_string()).collect(),
        }
    }

    /// The name of a ray's class: of the twenty, the longest that the ray starts with.
    pub fn name_of(self, ray: Ray) -> String {
        let cells = ray.cut(4).to_string();
        let fitting = FOLDED.into_iter().filter(|&class| self == Classes::Folded && cells.starts_with(class));
        fitting.max_by_key(|class| class.len()).map_or(cells.clone(), String::from)
    }
}

/// The ray that stands for a class: what its name leaves out is taken to be empty.
pub(super) fn representative(class: &str) -> Ray {
    Ray::parse(&format!("{class:_<4}"))
}

/// An entry of the matrix: the form that a stone makes between two representatives.
pub(super) fn joined(rays: RayPair) -> Form {
    match rays.into_iter().filter_map(Ray::first_stone).min() {
        Some(2..) => Form::FarGroup,
        _ => form_between(rays, false),
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;

    #[test]
    fn the_31_rays_fold_into_exactly_the_20_classes() {
        let classes: BTreeSet<String> = Ray::all(4).map(|ray| Classes::Folded.name_of(ray)).collect();
        assert_eq!(classes, Classes::Folded.names().into_iter().collect());
        for (ray, class) in [("_O", "_"), ("__XX", "_"), ("X__X", "X__"), ("_X_O", "_X_"), ("_XO", "_XO")] {
            assert_eq!(Classes::Folded.name_of(Ray::parse(ray)), class);
        }
    }

    #[test]
    fn the_matrix_is_symmetric() {
        for (a, b) in Ray::all(4).flat_map(|a| Ray::all(4).map(move |b| (a, b))) {
            assert_eq!(joined([a, b]), joined([b, a]));
        }
    }
}
