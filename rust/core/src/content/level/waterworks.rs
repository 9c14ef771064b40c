//! The pieces that stand in a pool: banks, pipes, weed, pumps and finds.

use std::ops::Range;

use serde::Deserialize;

use super::pieces::{BANK_HEIGHT, PIPE_RUN};
use super::reader::Level;
use super::scene::SceneNode;
use super::{Bank, Basin, Openings, PieceKind, Pipe, Surface};
use crate::content::{ContentError, Pool, Works};
use crate::geometry::{Point, Profile};

/// How far from a pool's left bank the first pump stands when no node places it, and the next from that.
const PUMP_BERTHS: (i32, i32) = (46, 36);
/// How far apart two pumps are kept, so that each can be seen and picked up.
pub const PUMP_ROOM: i32 = 34;
/// The same for a float, which drifts.
const FLOAT_ROOM: i32 = 46;
/// How many pumps move on from the dry pools.
pub const TRAVELLING_PUMPS: usize = 2;

/// A pump or a funnel that the player can pick up and set down.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Portable {
    /// Names it in saves.
    pub id: String,
    /// [`Works::Pump`] or [`Works::Float`].
    pub works: Works,
    /// The pool whose ware it comes with.
    pub pool: usize,
    /// The level of that ware at which it comes.
    pub from_level: u32,
    /// The column that it is delivered to.
    pub home: i32,
    /// Whether a node of the scene stands for it.
    pub has_node: bool,
}

/// How a find is taken from the bed.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum FindKind {
    /// Picked up in passing.
    #[default]
    Loose,
    /// Wrenched out of the mud.
    Stuck,
    /// Carried, and thrown to deep water.
    Fish,
    /// Pulled under water, where it leaves a whirlpool.
    Plug,
    /// Lies in a vent of gas, which blows it out when it is lit.
    Gas,
}

impl Basin {
    /// The column of the nth pump that no node places.
    pub fn berth(&self, nth: usize) -> i32 {
        let room = (self.columns().len() as i32 - 2 * PUMP_BERTHS.0).max(1);
        (self.columns().start + PUMP_BERTHS.0 + nth as i32 * PUMP_BERTHS.1 % room)
            .min(self.columns().end - 1)
    }
}

impl Surface {
    /// Settles where the pumps that move on to each pool stand, and then where its float is moored.
    pub(super) fn choose_berths(&mut self) {
        for (pool, basin) in self.basins.iter().enumerate() {
            // There the pumps last longest, and a chain of them is left for the player to build.
            let deepest = &basin.network().pockets()[basin.network().pocket_at(basin.deepest().x)];
            let is_its = |it: &Portable, works| it.works == works && it.pool == pool;
            let own = self.portables.iter().filter(|it| is_its(it, Works::Pump));
            let mut pumps = Vec::from_iter(own.map(|it| it.home));
            let berths = std::array::from_fn(|_| {
                let berth = self.best_column(pool, deepest.columns(), &pumps, PUMP_ROOM);
                pumps.push(berth);
                berth
            });
            let mooring = self.best_column(pool, basin.columns(), &pumps, FLOAT_ROOM);
            self.berths.push(berths);
            for float in (self.portables.iter_mut()).filter(|it| is_its(it, Works::Float)) {
                float.home = mooring;
            }
        }
    }

    /// The deepest column that is clear of some pumps, and if possible of all else that is handled.
    fn best_column(&self, pool: usize, columns: Range<i32>, pumps: &[i32], room: i32) -> i32 {
        let valves = self.layout.pipes.iter().map(|it| it.ends[0]);
        let handled = Vec::from_iter(self.finds[pool].iter().map(|it| it.at).chain(valves));
        let merit = |&x: &i32| {
            (
                pumps.iter().all(|it| (it - x).abs() >= room),
                (self.layout.banks.iter()).all(|it| (it.foot.x - x).abs() > it.half_width()),
                handled.iter().all(|it| (it.x - x).abs() >= PUMP_ROOM / 2),
                self.ground.y(x),
            )
        };
        columns.clone().max_by_key(merit).unwrap_or(columns.start)
    }
}

impl Level<'_> {
    /// The banks and pipes of the surface. Each bank and valve has the next bit.
    pub(super) fn banks_and_pipes(
        &self,
        ground: &Profile,
        basins: &[Basin],
    ) -> (Vec<Bank>, Vec<Pipe>) {
        let mut bits = (0..Openings::BITS).map(|bit| 1 << bit);
        let mut next_bit = |node: &SceneNode| {
            let cause = "a level can have at most 32 banks and valves";
            bits.next().ok_or_else(|| node.error("type", cause))
        };
        let on_a_bed = |node: &SceneNode, property: &str, x: i32| {
            let at = Point::new(x, ground.y(x));
            let is_in = |basin: &Basin| basin.columns().contains(&x) && at.y > basin.brim();
            let pool = basins.iter().position(is_in);
            let fault = || node.error(property, "must be on the bed of a pool, under its water");
            pool.map(|pool| (pool, at)).ok_or_else(fault)
        };
        let mut banks: Vec<Bank> = Vec::new();
        for node in self.all(PieceKind::MudBank) {
            let mut read = || {
                let (_, foot) = on_a_bed(node, "position", node.at.x)?;
                let bank = Bank {
                    has_beaver: node.get("beaver", false)?,
                    is_rotten: node.get("rotten", false)?,
                    ..Bank::new(foot, node.length("height", BANK_HEIGHT)?, next_bit(node)?)
                };
                let overlaps =
                    |it: &Bank| (it.foot.x - foot.x).abs() < it.half_width() + bank.half_width();
                match banks.iter().any(overlaps) {
                    true => Err(node.error("position", "overlaps another bank")),
                    false => Ok(bank),
                }
            };
            let bank = self.note(read());
            banks.extend(bank);
            self.require_upright(node);
        }
        let pipes = self.all(PieceKind::Pipe).filter_map(|node| {
            let mut read = || -> Result<Pipe, ContentError> {
                let far_end = node.at.x + node.vector("to", PIPE_RUN)?.x * node.facing();
                let (pool, near) = on_a_bed(node, "position", node.at.x)?;
                let (other, far) = on_a_bed(node, "to", far_end)?;
                if other != pool {
                    return Err(node.error("to", "both ends must be in one pool"));
                }
                let valve = node.get("valve", true)?.then(|| next_bit(node));
                Ok(Pipe::new([near, far], valve.transpose()?.unwrap_or(0)))
            };
            self.require_upright(node);
            self.note(read())
        });
        let pipes = pipes.collect();
        (banks, pipes)
    }

    /// Every pump and floating funnel that can be had, pool by pool.
    pub(super) fn portables(&self, pools: &[Pool], basins: &[Basin]) -> Vec<Portable> {
        let mut portables = Vec::new();
        for (index, (pool, basin)) in pools.iter().zip(basins).enumerate() {
            let portable = |works: Works, home, from_level, has_node| Portable {
                id: format!("{}_{}", pool.id, works.id()),
                works,
                pool: index,
                from_level,
                home,
                has_node,
            };
            let is_its = |node: &&SceneNode| node.get("pool", String::new()) == Ok(pool.id.clone());
            let inside = |x: i32| x.clamp(basin.columns().start, basin.columns().end - 1);
            let mut pumps = Vec::from_iter(self.all(PieceKind::Pump).filter(is_its).map(|node| {
                let level = self.note(node.get("from_level", 1)).unwrap_or(1);
                portable(Works::Pump, inside(node.at.x), level.max(1), true)
            }));
            if !pumps.iter().any(|pump| pump.from_level == 1) {
                pumps.push(portable(Works::Pump, basin.berth(index), 1, false));
            }
            pumps.sort_by_key(|pump| pump.from_level);
            for (nth, pump) in pumps.iter_mut().enumerate().skip(1) {
                pump.id = format!("{}_{}", pump.id, nth + 1);
            }
            portables.extend(pumps);
            // It is moored once the pumps have their places.
            let mooring = basin.deepest().x;
            portables
                .extend((pool.float.as_ref()).map(|_| portable(Works::Float, mooring, 1, false)));
        }
        portables
    }
}
