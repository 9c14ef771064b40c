//! Every rule of Bailiwick. Commands go in, events come out, and no engine is needed.

pub mod reading;

pub mod random;
pub mod underworks;
