//! Handling water, on surfaces of the tests' own.

mod banks;
mod chances;
mod choices;
mod edited_saves;
mod finale;
mod finds;
mod gas;
mod goals;
mod model;
mod nodes;
mod pumps;
mod random_play;
mod site;
mod situation;
mod throwing;
