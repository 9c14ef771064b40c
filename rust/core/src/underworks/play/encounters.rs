//! Enemies as they are met in an area: standing guard, hunting, or lying in wait.

use crate::content::underworks::hero::StatusEffect;
use crate::content::underworks::placements::{Trigger, Zone};
use crate::geometry::grid::{Direction, Tile};
use crate::phrase::Phrase;
use crate::random::Stream;
use crate::underworks::state::Mood;
use crate::underworks::{Context, Tone, View};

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
    /// Where it looks. One that stands guard looks down its passage.
    pub facing: Direction,
    pub is_chasing: bool,
    /// Whether water has knocked it senseless.
    pub is_dazed: bool,
}

impl<'a> View<'a> {
    /// The enemies that can be seen in this area and have not been beaten.
    pub fn enemies(self) -> impl Iterator<Item = VisibleEnemy<'a>> {
        let data = self.data();
        let (ticks, pace) = (self.rpg().visit.ticks, data.haunts.patrol_step_ticks);
        let in_sight =
            |zone: &&Zone| matches!(zone.trigger, Trigger::Enter | Trigger::Roaming { .. });
        self.live_zones().filter(in_sight).map(move |zone| {
            let hunter = self.hunter(zone);
            VisibleEnemy {
                zone,
                kind: &data.bestiary.encounters[&zone.encounter].foes[0],
                tile: hunter.pose.tile,
                previous: hunter.previous,
                stay: ticks.min(pace) as f32 / pace as f32,
                facing: hunter.pose.facing,
                is_chasing: matches!(hunter.mood, Mood::Chasing(_)),
                is_dazed: matches!(hunter.mood, Mood::Dazed(_)),
            }
        })
    }

    /// Those that the map shows: in sight, roaming, which can be heard, or standing guard on a tile that has been seen.
    pub fn known_enemies(self) -> impl Iterator<Item = VisibleEnemy<'a>> {
        let in_sight = self.tiles_in_sight();
        self.enemies().filter(move |enemy| {
            in_sight.contains(&enemy.tile)
                || enemy.zone.trigger != Trigger::Enter
                || self.is_explored(enemy.tile)
        })
    }

    /// The enemy on a tile that would fight now.
    pub fn enemy_at(self, tile: Tile) -> Option<VisibleEnemy<'a>> {
        let truce = self.rpg().visit.truce > 0;
        self.enemies()
            .find(|enemy| enemy.tile == tile && (enemy.zone.trigger == Trigger::Enter || !truce))
    }

    pub(super) fn live_zones(self) -> impl Iterator<Item = &'a Zone> {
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

    /// Begins a fight with the enemy on a tile, which loses its first attack if it has not seen the
    /// player coming. Returns whether there is one.
    pub(crate) fn engage_at(&mut self, tile: Tile) -> bool {
        let Some(enemy) = self.view().enemy_at(tile) else {
            return false;
        };
        let (zone, surprised) = (enemy.zone.clone(), self.view().is_unaware(enemy));
        self.begin_fight(&zone.encounter, Some(zone.id), None);
        if let Some(active) = self.fight_mut().filter(|_| surprised) {
            active.fight.surprised = true;
            self.note(Tone::Success, Phrase::new("fight.surprised"));
        }
        true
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
