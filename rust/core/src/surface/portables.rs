//! Where each pump and float stands, and carrying one to another place.

use super::{Burden, Context, Hands, View};
use crate::content::Works;
use crate::content::level::{PUMP_ROOM, TRAVELLING_PUMPS};
use crate::event::{Refusal, SurfaceEvent};
use crate::geometry::Point;
use crate::phrase::Phrase;

/// A pump or a float, where it rides on the water or rests on the bed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Placed {
    /// Its index among the surface's portables.
    pub portable: usize,
    pub at: Point,
    pub pool: usize,
    pub pocket: usize,
}

impl View<'_> {
    /// Every pump, or every float, that is owned and not being carried.
    pub fn placed(self, works: Works) -> impl Iterator<Item = Placed> {
        let all = self.content.surface.portables.iter().enumerate();
        all.filter(move |(index, it)| {
            it.works == works
                && self.owns(*index)
                && self.state.hands != Hands::Holding(Burden::Portable(*index))
        })
        .filter_map(move |(index, _)| self.place_at(index, self.column_of(index)?))
    }

    pub(crate) fn owns(self, portable: usize) -> bool {
        (self.content.surface.portables.get(portable)).is_some_and(|it| {
            let works = self.stats.pools[it.pool];
            match it.works {
                Works::Pump => works.pumps >= it.from_level,
                _ => works.float,
            }
        })
    }

    /// The newest pumps of the dry pools have moved on to the first wet one. The rest are
    /// pensioned off, or the last pools would be all pumps.
    fn column_of(self, portable: usize) -> Option<i32> {
        let all = &self.content.surface.portables;
        let it = &all[portable];
        let moved = (self.state.places.get(&it.id)).filter(|&&x| self.pools.pocket_at(x).is_some());
        let x = moved.copied().unwrap_or(it.home);
        let Some(pool) = self.pools.first_wet().filter(|_| it.works == Works::Pump) else {
            return Some(x);
        };
        let is_ahead = |&other: &usize| {
            all[other].works == Works::Pump && all[other].pool < pool && self.owns(other)
        };
        let nth = (portable + 1..all.len()).filter(is_ahead).count();
        match self.pools.is_dry(self.pools.nearest(x)) {
            true if nth >= TRAVELLING_PUMPS => None,
            true if it.pool >= pool => Some(it.home),
            true => Some(self.content.surface.berths[pool][nth]),
            false => Some(x),
        }
    }

    /// How a portable would stand in a column, if that is in a pool.
    pub fn place_at(self, portable: usize, x: i32) -> Option<Placed> {
        self.pools.pocket_at(x).map(|(pool, pocket)| Placed {
            portable,
            at: Point::new(x, self.pools.top_at(x)),
            pool,
            pocket,
        })
    }

    /// Where the pump or float that the player is carrying would be set down. A pump goes on to
    /// a vent near by, and otherwise keeps clear of the others if there is room.
    pub fn preview(self) -> Option<Placed> {
        let Hands::Holding(Burden::Portable(portable)) = self.state.hands else {
            return None;
        };
        let here =
            (self.place_at(portable, self.body.feet.x)).filter(|it| !self.pools.is_dry(it.pool))?;
        let is_pump = self.content.surface.portables[portable].works == Works::Pump;
        let mut vents = self.free_vents(here.pool).filter(|_| is_pump);
        if let Some(vent) = vents.find(|it| (it.at.x - here.at.x).abs() <= PUMP_ROOM) {
            return self.place_at(portable, vent.at.x);
        }
        let pumps = Vec::from_iter(self.placed(Works::Pump).filter(|_| is_pump));
        let is_clear = |it: &Placed| {
            (it.pool, it.pocket) == (here.pool, here.pocket)
                && (pumps.iter()).all(|other| (other.at.x - it.at.x).abs() >= PUMP_ROOM)
        };
        let aside = (0..=PUMP_ROOM).flat_map(|step| [step, -step]);
        let mut places = aside.filter_map(|step| self.place_at(portable, here.at.x + step));
        places.find(is_clear).or(Some(here))
    }
}

impl Context<'_> {
    pub(super) fn set_down(&mut self) -> Result<(), Refusal> {
        let nowhere = || Refusal::Forbidden(Phrase::new("task.carry"));
        let placed = self.view().preview().ok_or_else(nowhere)?;
        self.place(placed);
        self.state.hands = Hands::Free;
        self.tell(SurfaceEvent::SetDown(placed.at));
        Ok(())
    }

    pub(super) fn place(&mut self, placed: Placed) {
        let id = &self.content.surface.portables[placed.portable].id;
        self.state.places.insert(id.clone(), placed.at.x);
    }
}
