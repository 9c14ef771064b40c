//! The loops of the side view: pumps, flows, spouts, whirlpools and the player's own stream.

use bailiwick_art::sound::Cue;
use bailiwick_core::content::Works;
use bailiwick_core::content::level::FINE;
use bailiwick_core::game::Game;
use bailiwick_core::geometry::Point;
use bailiwick_core::place::Place;
use bailiwick_core::surface::technique::GULP_TICKS;
use bailiwick_core::units::{TICKS_PER_SECOND, Water};

use super::shot::Size;

/// A flow with this many pixels of water behind it rushes, and any other trickles.
const RUSH_HEAD: i32 = 3;

/// The last gulp of a streaming tool.
#[derive(Default)]
pub struct Jet(Option<(u64, Size)>);

impl Jet {
    /// Returns whether it begins a stream.
    pub fn gulp(&mut self, game: &Game, amount: Water) -> bool {
        let begins = self.size(game).is_none();
        self.0 = Some((game.state().ticks, size_of_flow(amount, GULP_TICKS)));
        begins
    }

    fn size(&self, game: &Game) -> Option<Size> {
        let (tick, size) = self.0?;
        (game.state().ticks.abs_diff(tick) <= 2 * u64::from(GULP_TICKS)).then_some(size)
    }
}

/// A loop is as large as a second of its water.
fn size_of_flow(amount: Water, ticks: u32) -> Size {
    Size::of(Water(
        amount.0.saturating_mul(TICKS_PER_SECOND.into()) / u64::from(ticks),
    ))
}

/// The column of each thing that makes a loop, and its size if it has one.
pub fn sources(game: &Game, cue: Cue, jet: &Jet) -> Vec<(i32, Option<Size>)> {
    let (surface, pools, all) = (game.surface(), game.pools(), 0..game.content().pools.len());
    match cue {
        _ if game.state().place != Place::Surface => Vec::new(),
        Cue::Pump => (surface.placed(Works::Pump))
            .filter(|&pump| surface.duty(pump).is_running())
            .map(|pump| (pump.at.x, None))
            .collect(),
        Cue::Trickle | Cue::Rush => (all.flat_map(|pool| pools.flows(pool)))
            .filter(|flow| (flow.head() >= RUSH_HEAD * FINE) == (cue == Cue::Rush))
            .map(|flow| {
                (
                    flow.channel.ends[1 - flow.from].x,
                    Some(size_of_flow(flow.amount, 1)),
                )
            })
            .collect(),
        Cue::Whirl => (all.flat_map(|pool| &pools.state(pool).whirlpools))
            .map(|whirlpool| (whirlpool.x, None))
            .collect(),
        Cue::Jet => Vec::from_iter(
            jet.size(game)
                .map(|size| (surface.position().x, Some(size))),
        ),
        _ => Vec::new(),
    }
}

/// The same for a cave, where each has a row too. A spout is heard from the nearest part of its fall.
pub fn sources_in_a_cave(game: &Game, cue: Cue) -> Vec<Point> {
    let (visit, feet) = (game.visit(), game.state().body.feet);
    let flows = (visit.flows())
        .filter(|flow| {
            cue == if flow.head() >= RUSH_HEAD * FINE {
                Cue::Rush
            } else {
                Cue::Trickle
            }
        })
        .map(|flow| flow.channel.ends[1 - flow.from]);
    let falls = (visit.cavern().spouts.iter().map(|it| it.fall))
        .filter(|fall| cue == Cue::Trickle && fall.is_present(game.surroundings().switches))
        .map(|fall| {
            Point::new(
                fall.area.middle().x,
                feet.y.clamp(fall.area.top, fall.area.bottom),
            )
        });
    flows.chain(falls).collect()
}
