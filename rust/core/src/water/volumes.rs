//! How water lies among the pockets of a network, and how it runs from one to the next.

use serde::{Deserialize, Serialize};

use crate::content::level::{Channel, ChannelKind, FINE, Network, Openings};
use crate::units::Water;

/// Levels that differ by no more than this many fine parts are one level, so that water comes to rest.
const STILL: i32 = 3;

/// The water in each pocket of a [`Network`].
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Volumes(Vec<Water>);

/// Water that passes through a channel in one tick.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Flow {
    pub channel: Channel,
    /// Which end of the channel it comes from.
    pub from: usize,
    /// The fine levels of the pocket that it leaves and of the one that it enters.
    pub levels: [i32; 2],
    pub amount: Water,
}

impl Flow {
    /// How far its source stands above the sill or the other pocket, in fine parts.
    pub fn head(&self) -> i32 {
        self.levels[1].min(self.channel.sill()) - self.levels[0]
    }

    /// The pocket that it enters.
    pub fn target(&self) -> usize {
        self.channel.pockets[1 - self.from]
    }
}

impl Volumes {
    /// An amount of water, lying at one level in all the pockets.
    pub fn level(network: &Network, amount: Water) -> Self {
        let full = network.pockets().iter().map(|it| it.holds(i32::MIN / 2));
        let mut volumes = Self(full.collect());
        volumes.skim(network, volumes.total() - amount);
        volumes
    }

    /// Each pocket filled to its own row.
    pub fn at_rows(network: &Network, rows: impl Iterator<Item = i32>) -> Self {
        Self(Vec::from_iter(
            network
                .pockets()
                .iter()
                .zip(rows)
                .map(|(it, row)| it.holds(row * FINE)),
        ))
    }

    pub fn amounts(&self) -> &[Water] {
        &self.0
    }

    pub fn total(&self) -> Water {
        self.0.iter().copied().sum()
    }

    /// The fine level of a pocket's water.
    pub fn level_of(&self, network: &Network, pocket: usize) -> i32 {
        network.pockets()[pocket].level(self.0[pocket])
    }

    /// The pocket that holds most.
    pub fn fullest(&self) -> usize {
        (0..self.0.len()).max_by_key(|&it| self.0[it]).unwrap_or(0)
    }

    /// Takes up to `wanted` out of a pocket, and says how much there was.
    pub fn take(&mut self, pocket: usize, wanted: Water) -> Water {
        let taken = wanted.min(self.0[pocket]);
        self.0[pocket] -= taken;
        taken
    }

    pub fn add(&mut self, pocket: usize, amount: Water) {
        self.0[pocket] += amount;
    }

    /// Takes up to `wanted` from wherever the water stands highest, and says how much there was.
    /// Many small takings leave it as one large one does.
    pub fn skim(&mut self, network: &Network, wanted: Water) -> Water {
        let (wanted, pockets) = (wanted.min(self.total()), network.pockets());
        let above =
            |volumes: &Self, pocket: usize, level| volumes.0[pocket] - pockets[pocket].holds(level);
        let (mut enough, mut too_low) = (i32::MIN / 4, i32::MAX / 4);
        while too_low - enough > 1 {
            let level = enough.midpoint(too_low);
            let all: Water = (0..pockets.len()).map(|it| above(self, it, level)).sum();
            *(if all <= wanted {
                &mut enough
            } else {
                &mut too_low
            }) = level;
        }
        let mut left = wanted;
        for level in [enough, too_low] {
            for pocket in 0..pockets.len() {
                left -= self.take(pocket, above(self, pocket, level).min(left));
            }
        }
        wanted
    }

    /// What would pass through a channel in the next tick.
    pub fn flow(&self, network: &Network, channel: &Channel, open: Openings) -> Option<Flow> {
        if channel.opening & !open != 0 {
            return None;
        }
        let levels = channel.pockets.map(|it| self.level_of(network, it));
        let from = usize::from(levels[1] < levels[0]);
        let mut flow = Flow {
            channel: *channel,
            from,
            levels: [levels[from], levels[1 - from]],
            amount: Water::ZERO,
        };
        if flow.head() <= STILL {
            return None;
        }
        // Neither level may pass the middle, so that nothing sloshes back.
        let meeting = levels[0].midpoint(levels[1]).min(channel.sill());
        let (source, target) = (channel.pockets[from], flow.target());
        let spare = self.0[source] - network.pockets()[source].holds(meeting);
        let room = network.pockets()[target].holds(meeting) - self.0[target];
        flow.amount = network.water_in(rate(&flow)).min(spare).min(room);
        Some(flow).filter(|flow| flow.amount > Water::ZERO)
    }

    /// Lets every channel run for a tick, and says whether any water moved.
    pub fn run(&mut self, network: &Network, open: Openings) -> bool {
        let mut has_moved = false;
        for channel in network.channels() {
            if let Some(flow) = self.flow(network, channel, open) {
                self.take(channel.pockets[flow.from], flow.amount);
                self.add(flow.target(), flow.amount);
                has_moved = true;
            }
        }
        has_moved
    }
}

/// The most that a channel passes in a tick, in fine parts of a square pixel.
fn rate(flow: &Flow) -> u64 {
    let (fine, head) = (FINE as u64, flow.head() as u64);
    match flow.channel.kind {
        // Deep under water a lip is no obstacle; the last few pixels pour over it for a good while.
        ChannelKind::Lip => {
            let depth = (flow.channel.sill() - flow.levels[0]) as u64;
            depth * (depth + 4 * fine) / (64 * fine) + fine / 24
        }
        ChannelKind::Cut => head / 7 + fine,
        ChannelKind::Pipe => head / 12 + fine / 2,
    }
}
