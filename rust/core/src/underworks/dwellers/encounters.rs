//! Enemies as they are met in an area: standing guard, pacing, or lying in wait.

use crate::game::Game;
use crate::phrase::Phrase;
use crate::random::Stream;
use crate::underworks::fixtures::{Trigger, Zone};
use crate::underworks::grid::Tile;
use crate::underworks::hero::Effect;
use crate::underworks::messages::Tone;

/// How long roaming enemies ignore a player who has just left a fight.
pub(super) const TRUCE_TICKS: u32 = 180;

/// An enemy in plain sight.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Lurker<'g> {
    pub zone: &'g Zone,
    /// The kind of its leader.
    pub kind: &'g str,
    pub tile: Tile,
    /// The tile it came from.
    pub previous: Tile,
    /// How much of its time on this tile has gone, from 0 to 1.
    pub stay: f32,
}

impl Game {
    /// The enemies that can be seen in this area and have not been beaten.
    pub fn lurkers(&self) -> impl Iterator<Item = Lurker<'_>> {
        let almanac = self.almanac();
        let (ticks, pace) = (
            self.dwellers().visit.ticks,
            almanac.haunts.patrol_step_ticks,
        );
        let in_sight =
            |zone: &&Zone| matches!(zone.trigger, Trigger::Enter | Trigger::Roaming { .. });
        self.live_zones().filter(in_sight).map(move |zone| {
            let route = zone.tiles();
            let lap = (2 * route.len() - 2).max(1);
            let at = |step: usize| route[(step % lap).min(lap - step % lap)];
            let step = (ticks / pace) as usize;
            Lurker {
                zone,
                kind: &almanac.bestiary.encounters[&zone.encounter].foes[0],
                tile: at(step),
                previous: at(step + lap - 1),
                stay: (ticks % pace) as f32 / pace as f32,
            }
        })
    }

    /// Those that the map shows: in sight, or standing guard on a tile that has been seen.
    pub fn known_lurkers(&self) -> impl Iterator<Item = Lurker<'_>> {
        let in_sight = self.tiles_in_sight();
        self.lurkers().filter(move |lurker| {
            in_sight.contains(&lurker.tile)
                || (lurker.zone.tiles().len() == 1 && self.is_explored(lurker.tile))
        })
    }

    /// The enemy on a tile that would fight now.
    pub fn lurker_at(&self, tile: Tile) -> Option<Lurker<'_>> {
        let truce = self.dwellers().visit.truce > 0;
        self.lurkers()
            .find(|lurker| lurker.tile == tile && (lurker.zone.trigger == Trigger::Enter || !truce))
    }

    fn live_zones(&self) -> impl Iterator<Item = &Zone> {
        let (for_good, for_now) = (self.traces(), &self.dwellers().visit.won);
        self.fixtures().zones.iter().filter(move |zone| {
            !for_now.contains(&zone.id)
                && for_good.is_none_or(|traces| !traces.won.contains(&zone.id))
        })
    }

    pub(super) fn clear_zone(&mut self, id: String) {
        if self
            .fixtures()
            .zones
            .iter()
            .any(|zone| zone.id == id && zone.one_time)
        {
            self.traces_mut().won.insert(id);
        } else {
            self.dwellers_mut().visit.won.insert(id);
        }
    }

    pub(super) fn tick_patrols(&mut self) {
        let visit = &mut self.dwellers_mut().visit;
        visit.ticks = visit.ticks.wrapping_add(1);
        visit.truce = visit.truce.saturating_sub(1);
        if self.state.underworks.walker.motion.is_none() {
            self.meet_patrol();
        }
    }

    /// Begins a fight if a roaming enemy has walked into the player.
    pub(super) fn meet_patrol(&mut self) {
        let here = self.pose().tile;
        if self
            .lurker_at(here)
            .is_some_and(|it| it.zone.trigger != Trigger::Enter)
        {
            self.engage_at(here);
        }
    }

    /// Begins a fight with the enemy on a tile. Returns whether there is one.
    pub(super) fn engage_at(&mut self, tile: Tile) -> bool {
        let zone = self.lurker_at(tile).map(|lurker| lurker.zone.clone());
        zone.map(|zone| self.begin_fight(&zone.encounter, Some(zone.id), None))
            .is_some()
    }

    /// Springs an ambush or rolls for a chance tile among the tiles just walked over.
    pub(super) fn spring_zones(&mut self, passed: &[Tile]) {
        let underfoot: Vec<Zone> = self
            .live_zones()
            .filter(|zone| passed.contains(&zone.tile))
            .cloned()
            .collect();
        let Some(zone) = underfoot.into_iter().find(|zone| self.springs(zone)) else {
            return;
        };
        if zone.trigger == Trigger::Ambush {
            let content = self.content.clone();
            self.note(Tone::Danger, Phrase::new("fight.ambush"));
            self.dwellers_mut()
                .hero
                .catch(Effect::Mired, &content.underworks.almanac.hero);
        }
        self.begin_fight(&zone.encounter, Some(zone.id), None);
    }

    fn springs(&mut self, zone: &Zone) -> bool {
        let Trigger::Random { trigger_chance } = zone.trigger else {
            return zone.trigger == Trigger::Ambush;
        };
        let roll = self.dwellers().rolls;
        self.dwellers_mut().rolls = roll.wrapping_add(1);
        Stream::new(self.state.seed, roll.into(), "chance tiles").chance(trigger_chance)
    }
}
