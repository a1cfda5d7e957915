//! Proofs of forced wins.
