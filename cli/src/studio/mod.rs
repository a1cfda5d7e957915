//! The studio server.
