//! A cave's water as it runs, falls and lands, and the switches that follow it.

use super::visit::{Load, Splash, Visit, VisitContext, VisitView, Waterlines};
use crate::content::level::cavern::{Cavern, Vessel};
use crate::content::level::{FINE, Holder, Layout, Switches};
use crate::event::CaveEvent;
use crate::geometry::{Point, Rect};
use crate::movement::Aid;
use crate::units::{Water, ticks};
use crate::water::Flow;

/// A cave's channels run this many times a tick, since nobody should wait long at a puzzle.
const RUNS_PER_TICK: u32 = 8;
/// A spout gives a pail in this many parts.
const SPURTS: u32 = 4;

impl Waterlines {
    /// `fallen` is how far the wings have drained, from 0 to 1.
    pub(crate) fn of(layout: &Layout, visit: &Visit, switches: Switches, fallen: f32) -> Self {
        let cavern = &layout.cavern;
        let basins = cavern.basins.iter().enumerate().map(|(index, basin)| {
            let level = visit.basins.level_of(&cavern.network, index);
            Rect {
                top: (level + FINE / 2).div_euclid(FINE),
                ..basin.area
            }
        });
        let wings = cavern.wings.iter().map(|wing| {
            let fall = (wing.area.bottom - wing.area.top) as f32 * fallen;
            Rect {
                top: wing.area.top + fall as i32,
                ..wing.area
            }
        });
        let areas = Vec::from_iter(basins.chain(wings));
        Self {
            live: super::creatures::live_basins(cavern, &areas, switches),
            decks: super::decks::all(cavern, visit, switches),
            areas,
        }
    }
}

impl VisitView<'_> {
    /// What passes through each channel that is running.
    pub fn flows(self) -> impl Iterator<Item = Flow> {
        let network = &self.cavern().network;
        (network.channels().iter())
            .filter_map(move |it| self.visit.basins.flow(network, it, self.world.switches))
    }

    /// What a vessel holds when it is full.
    pub fn capacity(self, vessel: &Vessel) -> Water {
        Water(self.caving.pail.0 * u64::from(vessel.pails))
    }

    /// Whether something can take no more. A scoop may come up short, so nearly full is full.
    pub fn is_full(self, holder: Holder) -> bool {
        let (cavern, slack) = (self.cavern(), Water(self.caving.pail.0 / 5));
        match holder {
            Holder::Vessel(it) => {
                self.visit.vessels[it].amount() + slack >= self.capacity(&cavern.vessels[it])
            }
            Holder::Basin(it) => {
                self.visit.basins.amounts()[it] + slack
                    >= cavern.network.pockets()[it].holds(i32::MIN / 2)
            }
            Holder::Groundwater | Holder::Creature(_) => false,
        }
    }

    /// Those of [`Cavern::driven`] that the water turns on.
    pub(crate) fn switched_by_water(self) -> Switches {
        let cavern = self.cavern();
        let marks = cavern
            .basins
            .iter()
            .zip(self.world.pools)
            .filter_map(|(basin, water)| {
                let is_on = if basin.inverted {
                    water.top >= basin.mark
                } else {
                    water.top <= basin.mark
                };
                is_on.then_some(basin.switch)
            });
        let wings = cavern
            .wings
            .iter()
            .zip(&self.world.pools[cavern.basins.len()..]);
        let wings =
            wings.filter_map(|(wing, water)| (water.top >= water.bottom).then_some(wing.switch));
        let vessels = (cavern.vessels.iter().enumerate()).filter_map(|(index, vessel)| {
            self.is_full(Holder::Vessel(index)).then_some(vessel.switch)
        });
        marks
            .chain(wings)
            .chain(vessels)
            .fold(0, |all, it| all | it)
    }

    /// Where a spout's fall ends, and in what.
    pub fn foot_of_fall(self, spout: usize) -> (Point, Option<Holder>) {
        let fall = self.cavern().spouts[spout].fall.area;
        let mut way = (fall.top..fall.bottom)
            .step_by(3)
            .map(|y| Point::new(fall.middle().x, y));
        let caught =
            way.find_map(|at| Some((at, Some(self.catcher(at, true, Holder::Groundwater)?))));
        caught.unwrap_or((Point::new(fall.middle().x, fall.bottom), None))
    }

    /// The spout whose fall the umbrella is turning aside.
    pub fn spout_shed(self) -> Option<usize> {
        (self.world.spout_over(self.body.feet)).filter(|_| self.body.aid == Aid::Gliding)
    }

    /// What takes water that is at a point. Steam and creatures catch it on its way up as well.
    fn catcher(self, at: Point, is_falling: bool, from: Holder) -> Option<Holder> {
        let cavern = self.cavern();
        let mut vessels = cavern.vessels.iter().zip(&self.visit.vessels).enumerate();
        let vessel = vessels.find_map(|(index, (vessel, state))| {
            let takes = (is_falling || vessel.length() == 0) && from != Holder::Vessel(index);
            (takes && vessel.mouth(state.gone).contains(at)).then_some(Holder::Vessel(index))
        });
        let creature = || {
            self.soakable()
                .find(|(_, area)| area.contains(at))
                .map(|(it, _)| Holder::Creature(it))
        };
        let water = || {
            let is_down = |area: &Rect, water: &Rect| {
                area.contains(at)
                    && (at.y >= water.top || self.world.layout.solids.block(Rect::at(at, 1, 7)))
            };
            let mut basins = cavern.basins.iter().zip(self.world.pools);
            let basin = basins.position(|(basin, water)| is_down(&basin.area, water));
            (basin.map(Holder::Basin)).or((self.world.depth(at) > 0).then_some(Holder::Groundwater))
        };
        vessel
            .or_else(creature)
            .or_else(|| is_falling.then(water).flatten())
    }

    /// Moves thrown water on by a tick. If it has come down, says on what; rock is nothing.
    pub(super) fn fly(self, splash: &mut Splash) -> Option<Option<Holder>> {
        splash.parcel.advance();
        let (at, world) = (splash.parcel.at(), self.world);
        let drop = Rect::at(at, 1, 1);
        let is_stopped = world.layout.solids.block(drop)
            || (world.layout.banks.iter()).any(|bank| world.stands(bank) && bank.buries(drop));
        let caught = self.catcher(at, splash.parcel.is_falling(), splash.from);
        // Water that strikes the side of a basin runs down into it.
        let wall = || {
            (self.cavern().basins.iter())
                .position(|it| it.area.contains(at))
                .map(Holder::Basin)
        };
        caught.map(Some).or(is_stopped.then(wall))
    }
}

impl VisitContext<'_> {
    /// A tick of everything that water does by itself.
    pub fn run_water(&mut self) {
        let cavern: &Cavern = self.cavern();
        for _ in 0..RUNS_PER_TICK {
            if !self.visit.basins.run(&cavern.network, self.world.switches) {
                break;
            }
        }
        for mut splash in std::mem::take(&mut self.visit.splashes) {
            match self.view().fly(&mut splash) {
                None => self.visit.splashes.push(splash),
                Some(holder) => {
                    self.tell(CaveEvent::Splashed(splash.parcel.at(), holder));
                    self.pour(splash.load(), holder);
                }
            }
        }
        self.dry_vessels();
        let every = (ticks(self.caving.spout_seconds) / SPURTS).max(1);
        if self.ticks.is_multiple_of(every.into()) {
            self.spurt();
        }
    }

    fn spurt(&mut self) {
        let load = Load {
            amount: Water(self.caving.pail.0 / u64::from(SPURTS)),
            home: None,
        };
        for (index, spout) in self.cavern().spouts.iter().enumerate() {
            if !spout.fall.is_present(self.world.switches) {
                continue;
            }
            if self.view().spout_shed() == Some(index) {
                let throw = self.view().throw_of(load, Holder::Groundwater);
                self.visit.splashes.push(throw.splash);
            } else if let (_, holder @ Some(Holder::Basin(_) | Holder::Vessel(_))) =
                self.view().foot_of_fall(index)
            {
                self.pour(load, holder);
            }
        }
    }

    fn dry_vessels(&mut self) {
        for index in 0..self.visit.vessels.len() {
            let was_on = self.view().is_full(Holder::Vessel(index));
            let state = &mut self.visit.vessels[index];
            let dries = state.wet_for == 1;
            state.wet_for = state.wet_for.saturating_sub(1);
            if dries {
                std::mem::take(&mut state.loads)
                    .into_iter()
                    .for_each(|load| self.pour(load, None));
                if was_on {
                    self.tell(CaveEvent::Vessel {
                        vessel: index,
                        is_on: false,
                    });
                }
            }
        }
    }

    /// Gives water to something. What it cannot take runs back to where it came from.
    pub(super) fn pour(&mut self, mut load: Load, into: Option<Holder>) {
        match into {
            Some(Holder::Groundwater) => return,
            Some(Holder::Basin(basin)) => load.amount = self.fill_basin(basin, load.amount),
            Some(Holder::Vessel(vessel)) => load.amount = self.fill_vessel(vessel, load),
            Some(Holder::Creature(creature)) => self.soak(creature),
            None => {}
        }
        if let Some(home) = load.home {
            self.fill_basin(home, load.amount);
        }
    }

    /// Says how much was left over.
    fn fill_basin(&mut self, basin: usize, amount: Water) -> Water {
        let brim = self.cavern().network.pockets()[basin].holds(i32::MIN / 2);
        let taken = amount.min(brim - self.visit.basins.amounts()[basin]);
        self.visit.basins.add(basin, taken);
        amount - taken
    }

    /// Says how much was left over.
    fn fill_vessel(&mut self, index: usize, load: Load) -> Water {
        let (vessel, holder) = (&self.cavern().vessels[index], Holder::Vessel(index));
        let (was_on, capacity) = (self.view().is_full(holder), self.view().capacity(vessel));
        let state = &mut self.visit.vessels[index];
        let amount = load.amount.min(capacity - state.amount());
        state.wet_for = vessel.ticks;
        match state.loads.last_mut() {
            // Spurts add up to pails, so that a scoop takes a whole one.
            Some(last) if last.home == load.home && last.amount + amount <= self.caving.pail => {
                last.amount += amount
            }
            _ => state
                .loads
                .extend((amount > Water::ZERO).then_some(Load { amount, ..load })),
        }
        if !was_on && self.view().is_full(holder) {
            self.tell(CaveEvent::Vessel {
                vessel: index,
                is_on: true,
            });
        }
        load.amount - amount
    }
}
