//! Medaevum.
