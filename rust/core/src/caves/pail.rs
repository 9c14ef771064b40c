//! The pail: a cave's own load, the same whatever the tool in hand.

use super::visit::{Load, Pail, Splash, VisitContext, VisitView};
use crate::content::level::Holder;
use crate::event::CaveEvent;
use crate::geometry::{Point, Rect, body_at};
use crate::input::Input;
use crate::movement::{Aid, Stance};
use crate::units::{Water, ticks};
use crate::water::Parcel;

/// How far in front and below the pail reaches from a bank.
const DIP: Point = Point::new(22, 30);
/// How far a throw may fall to what it is aimed at.
const MOST_DROP: i32 = 220;
/// Where a throw at nothing goes.
const TOSS: i32 = 56;
/// How far above both ends a throw may rise, from the flattest.
const ARCS: [i32; 3] = [14, 40, 72];
const LONGEST_FLIGHT: usize = 150;

/// A throw that could be made now.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Throw {
    pub splash: Splash,
    /// How many ticks it would fly.
    pub ticks: u32,
    /// What it is aimed at, and will land on.
    pub target: Option<Holder>,
}

impl VisitView<'_> {
    /// What the pail would be filled from here.
    pub fn source(self) -> Option<Holder> {
        let (cavern, feet) = (self.cavern(), self.body.feet);
        let mut tubs = cavern.vessels.iter().zip(&self.visit.vessels);
        let tub = tubs.position(|(vessel, state)| {
            vessel.length() > 0
                && !state.loads.is_empty()
                && vessel.mouth(state.gone).grown(8).overlaps(body_at(feet))
        });
        let ahead = if self.body.faces_left { -DIP.x } else { DIP.x };
        let dips = [0, ahead / 2, ahead].into_iter().map(|across| {
            let hand = feet.offset(across, -12);
            Point::new(
                hand.x,
                self.world
                    .layout
                    .solids
                    .floor_below(hand)
                    .min(feet.y + DIP.y),
            )
        });
        // From a float or a ledge the pail goes over the side, but never through rock.
        let mut wet = dips.filter(|&at| at.y > feet.y - 12 && self.world.depth(at) > 0);
        let water = wet.next().map(|at| {
            let mut basins = self.world.pools[..cavern.basins.len()].iter();
            (basins.position(|it| it.contains(at.offset(0, -1))))
                .map_or(Holder::Groundwater, Holder::Basin)
        });
        tub.map(Holder::Vessel).or(water)
    }

    /// The throw that a press would make, if the pail is full.
    pub fn throw(self) -> Option<Throw> {
        self.visit
            .pail
            .map(|pail| self.throw_of(pail.load, pail.from))
    }

    /// At the nearest thing in front that water can get to, or else at nothing.
    pub(crate) fn throw_of(self, load: Load, from: Holder) -> Throw {
        let side = if self.body.faces_left { -1 } else { 1 };
        let hand = self.body.feet.offset(
            0,
            if self.body.aid == Aid::Gliding {
                -28
            } else {
                -16
            },
        );
        let hand = if self.world.layout.solids.block(Rect::at(hand, 1, 1)) {
            self.body.feet.offset(0, -16)
        } else {
            hand
        };
        let rehearse = |to: Point, arc: i32| {
            let parcel = Parcel::thrown(load.amount, hand, to, hand.y.min(to.y) - arc);
            let splash = Splash {
                parcel,
                home: load.home,
                from,
            };
            let mut flying = splash;
            let landing =
                (1..=LONGEST_FLIGHT).find_map(|tick| Some((tick, self.fly(&mut flying)?)));
            let (ticks, target) = landing.unwrap_or((LONGEST_FLIGHT, None));
            Throw {
                splash,
                ticks: ticks as u32,
                target,
            }
        };
        let is_in_range = |(holder, to): &(Holder, Point)| {
            *holder != from
                && (-8..=self.caving.throw_across as i32).contains(&((to.x - hand.x) * side))
                && (-MOST_DROP..=self.caving.throw_up as i32).contains(&(hand.y - to.y))
        };
        let mut targets =
            Vec::from_iter(self.targets(hand.offset(side * 30, 0)).filter(is_in_range));
        // A basin is large and often under foot, so anything else comes first.
        targets.sort_by_key(|(holder, to)| {
            (matches!(holder, Holder::Basin(_)), (to.x - hand.x).abs())
        });
        let mut throws = targets
            .into_iter()
            .flat_map(|(holder, to)| ARCS.map(|arc| (holder, to, arc)));
        let aimed = throws.find_map(|(holder, to, arc)| {
            Some(rehearse(to, arc)).filter(|it| it.target == Some(holder))
        });
        aimed.unwrap_or_else(|| Throw {
            target: None,
            ..rehearse(self.body.feet.offset(side * TOSS, 0), ARCS[0])
        })
    }

    /// Everything that is worth a throw, with the part of it to aim at.
    fn targets(self, near: Point) -> impl Iterator<Item = (Holder, Point)> {
        let cavern = self.cavern();
        let vessels = cavern.vessels.iter().zip(&self.visit.vessels).enumerate();
        let vessels = vessels.filter_map(move |(index, (vessel, state))| {
            let (holder, mouth) = (Holder::Vessel(index), vessel.mouth(state.gone));
            let is_done = self.is_full(holder) && vessel.ticks == 0;
            let row = near
                .y
                .clamp(mouth.top + 8, (mouth.bottom - 8).max(mouth.top + 8));
            (!is_done).then_some((holder, Point::new(mouth.middle().x, row)))
        });
        let creatures = self
            .soakable()
            .map(|(index, area)| (Holder::Creature(index), area.middle()));
        let basins = cavern
            .network
            .pockets()
            .iter()
            .zip(self.world.pools)
            .enumerate();
        let basins = basins.map(move |(index, (pocket, water))| {
            let wetted = pocket.wetted(water.top.min(pocket.deepest().y - 6));
            let margin = (wetted.len() as i32 / 2).min(14);
            let x = near.x.min(wetted.end - margin).max(wetted.start + margin);
            (Holder::Basin(index), Point::new(x, water.top))
        });
        vessels.chain(creatures).chain(basins)
    }
}

impl VisitContext<'_> {
    /// A press scoops or throws at once. A held button goes on, for as long as there is a target.
    pub fn work_pail(&mut self, input: Input, pressed: bool) {
        let repeats = input.act && self.visit.stroke == 1;
        self.visit.stroke = match self.visit.stroke {
            _ if !input.act => 0,
            stroke @ (0 | 1) => stroke,
            stroke => stroke - 1,
        };
        // Standing there, one throw at a time: only the umbrella keeps up a stream.
        let is_ready = self.visit.splashes.is_empty() || self.body.stance != Stance::Standing;
        if self.visit.pail.is_none() && is_ready && self.world.spout_over(self.body.feet).is_some()
        {
            self.scoop(Holder::Groundwater);
            return;
        }
        if !(pressed || repeats) {
            return;
        }
        let view = self.view();
        match (view.throw(), view.source()) {
            (Some(throw), _) if pressed || throw.target.is_some() => {
                self.visit.pail = None;
                self.visit.splashes.push(throw.splash);
                self.tell(CaveEvent::Thrown);
            }
            (None, Some(source)) if self.body.stance != Stance::Airborne || pressed => {
                self.scoop(source)
            }
            _ => return,
        }
        self.visit.stroke = ticks(self.caving.stroke_seconds).max(2);
    }

    fn scoop(&mut self, from: Holder) {
        let amount = self.caving.pail;
        let load = match from {
            Holder::Basin(basin) => Some(Load {
                amount: self.visit.basins.take(basin, amount),
                home: Some(basin),
            }),
            Holder::Vessel(vessel) => self.visit.vessels[vessel].loads.pop(),
            Holder::Groundwater | Holder::Creature(_) => Some(Load { amount, home: None }),
        };
        if let Some(load) = load.filter(|it| it.amount > Water::ZERO) {
            self.visit.pail = Some(Pail { load, from });
            self.tell(CaveEvent::Scooped);
        }
    }

    /// Sends the pail's water straight down.
    pub fn jet(&mut self) {
        if let Some(Pail { load, from }) = self.visit.pail.take() {
            let parcel = Parcel::dropped(load.amount, self.body.feet.offset(0, -2));
            self.visit.splashes.push(Splash {
                parcel,
                home: load.home,
                from,
            });
        }
    }
}
