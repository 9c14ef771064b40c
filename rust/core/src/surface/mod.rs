//! The surface: bailing with tools, selling, pumps, and what the falling water uncovers.

mod bailing;
mod daylight;
mod draining;
mod finds;
mod pumps;
mod stations;
pub mod technique;

pub use daylight::{Clock, darkness_at};
use technique::Stroke;

use crate::caves::CavesMut;
use crate::content::Content;
use crate::economy::{Account, Stats};
use crate::event::Event;
use crate::geometry::Point;
use crate::movement::Body;
use crate::water::{Pools, PoolsMut};

/// The surface as it stands, whether the player is on it or not.
#[derive(Clone, Copy, Debug)]
pub struct View<'a> {
    pub(crate) content: &'a Content,
    pub(crate) seed: u32,
    pub(crate) ticks: u64,
    pub(crate) stats: &'a Stats,
    pub(crate) pools: Pools<'a>,
    pub(crate) body: &'a Body,
    pub(crate) stroke: &'a Stroke,
    /// Where the player went underground, if they are there now.
    pub(crate) left_at: Option<Point>,
}

/// What the rules of the surface work on.
pub(crate) struct Context<'a> {
    pub content: &'a Content,
    pub seed: u32,
    pub ticks: u64,
    pub account: Account<'a>,
    pub pools: PoolsMut<'a>,
    pub caves: CavesMut<'a>,
    pub body: &'a mut Body,
    pub stroke: &'a mut Stroke,
    pub left_at: Option<Point>,
    pub events: &'a mut Vec<Event>,
}

impl View<'_> {
    /// Where the player is on the surface, or will come back to it.
    pub fn position(self) -> Point {
        self.left_at.unwrap_or(self.body.feet)
    }

    /// The pool that lies nearest to that.
    pub fn nearest_pool(self) -> usize {
        self.pools.nearest(self.position().x)
    }

    fn has_player(self) -> bool {
        self.left_at.is_none()
    }
}

impl Context<'_> {
    fn view(&self) -> View<'_> {
        View {
            content: self.content,
            seed: self.seed,
            ticks: self.ticks,
            stats: self.account.stats,
            pools: self.pools.view(),
            body: self.body,
            stroke: self.stroke,
            left_at: self.left_at,
        }
    }

    /// What follows from where the player has just moved to.
    pub fn after_step(&mut self) {
        self.sell_if_in_reach();
        self.pick_up_finds();
        self.caves.witness_openings(self.body.feet, self.events);
    }
}
