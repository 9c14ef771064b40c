//! Enemies as they are met in an area: standing guard, pacing, or lying in wait.

use crate::content::underworks::hero::StatusEffect;
use crate::content::underworks::placements::{Trigger, Zone};
use crate::geometry::grid::Tile;
use crate::phrase::Phrase;
use crate::random::Stream;
use crate::underworks::{Context, Tone, View};

/// How long roaming enemies ignore a player who has just left a fight.
pub(crate) const TRUCE_TICKS: u32 = 180;

/// An enemy in plain sight.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct VisibleEnemy<'g> {
    pub zone: &'g Zone,
    /// The kind of its leader.
    pub kind: &'g str,
    pub tile: Tile,
    /// The tile it came from.
    pub previous: Tile,
    /// How much of its time on this tile has gone, from 0 to 1.
    pub stay: f32,
}

impl<'a> View<'a> {
    /// The enemies that can be seen in this area and have not been beaten.
    pub fn enemies(self) -> impl Iterator<Item = VisibleEnemy<'a>> {
        let data = self.data();
        let (ticks, pace) = (self.rpg().visit.ticks, data.haunts.patrol_step_ticks);
        let in_sight =
            |zone: &&Zone| matches!(zone.trigger, Trigger::Enter | Trigger::Roaming { .. });
        self.live_zones().filter(in_sight).map(move |zone| {
            let route = zone.tiles();
            let lap = (2 * route.len() - 2).max(1);
            let at = |step: usize| route[(step % lap).min(lap - step % lap)];
            let step = (ticks / pace) as usize;
            VisibleEnemy {
                zone,
                kind: &data.bestiary.encounters[&zone.encounter].foes[0],
                tile: at(step),
                previous: at(step + lap - 1),
                stay: (ticks % pace) as f32 / pace as f32,
            }
        })
    }

    /// Those that the map shows: in sight, or standing guard on a tile that has been seen.
    pub fn known_enemies(self) -> impl Iterator<Item = VisibleEnemy<'a>> {
        let in_sight = self.tiles_in_sight();
        self.enemies().filter(move |enemy| {
            in_sight.contains(&enemy.tile)
                || (enemy.zone.tiles().len() == 1 && self.is_explored(enemy.tile))
        })
    }

    /// The enemy on a tile that would fight now.
    pub fn enemy_at(self, tile: Tile) -> Option<VisibleEnemy<'a>> {
        let truce = self.rpg().visit.truce > 0;
        self.enemies()
            .find(|enemy| enemy.tile == tile && (enemy.zone.trigger == Trigger::Enter || !truce))
    }

    fn live_zones(self) -> impl Iterator<Item = &'a Zone> {
        let (for_good, for_now) = (self.area_state(), &self.rpg().visit.won);
        self.placements().zones.iter().filter(move |zone| {
            !for_now.contains(&zone.id)
                && for_good.is_none_or(|state| !state.won.contains(&zone.id))
        })
    }
}

impl Context<'_> {
    pub(crate) fn clear_zone(&mut self, id: String) {
        if self
            .view()
            .placements()
            .zones
            .iter()
            .any(|zone| zone.id == id && zone.one_time)
        {
            self.area_state_mut().won.insert(id);
        } else {
            self.rpg_mut().visit.won.insert(id);
        }
    }

    pub(crate) fn tick_patrols(&mut self) {
        let visit = &mut self.rpg_mut().visit;
        visit.ticks = visit.ticks.wrapping_add(1);
        visit.truce = visit.truce.saturating_sub(1);
        if self.progress.walker.motion.is_none() {
            self.meet_patrol();
        }
    }

    /// Begins a fight if a roaming enemy has walked into the player.
    pub(crate) fn meet_patrol(&mut self) {
        let here = self.view().pose().tile;
        if self
            .view()
            .enemy_at(here)
            .is_some_and(|it| it.zone.trigger != Trigger::Enter)
        {
            self.engage_at(here);
        }
    }

    /// Begins a fight with the enemy on a tile. Returns whether there is one.
    pub(crate) fn engage_at(&mut self, tile: Tile) -> bool {
        let zone = self.view().enemy_at(tile).map(|enemy| enemy.zone.clone());
        zone.map(|zone| self.begin_fight(&zone.encounter, Some(zone.id), None))
            .is_some()
    }

    /// Springs an ambush or rolls for a chance tile among the tiles just walked over.
    pub(crate) fn spring_zones(&mut self, passed: &[Tile]) {
        let underfoot: Vec<Zone> = self
            .view()
            .live_zones()
            .filter(|zone| passed.contains(&zone.tile))
            .cloned()
            .collect();
        let Some(zone) = underfoot.into_iter().find(|zone| self.springs(zone)) else {
            return;
        };
        if zone.trigger == Trigger::Ambush {
            let content = self.content;
            self.note(Tone::Danger, Phrase::new("fight.ambush"));
            self.rpg_mut()
                .hero
                .catch(StatusEffect::Mired, &content.underworks.almanac.hero);
        }
        self.begin_fight(&zone.encounter, Some(zone.id), None);
    }

    fn springs(&mut self, zone: &Zone) -> bool {
        let Trigger::Random { trigger_chance } = zone.trigger else {
            return zone.trigger == Trigger::Ambush;
        };
        let roll = self.view().rpg().rolls;
        self.rpg_mut().rolls = roll.wrapping_add(1);
        Stream::new(self.seed, roll.into(), "chance tiles").chance(trigger_chance)
    }
}
