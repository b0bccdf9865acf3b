//! Medjan 3d6.
