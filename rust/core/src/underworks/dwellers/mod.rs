//! Life in the Underworks as it is played: using things, meeting people and fighting.
//!
//! While a [`Scene`] is open it takes the buttons, and offers a list of [`Choice`]s.

mod choices;
mod crosshair;
mod encounters;
mod marks;
mod objects;
mod quests;
mod saved;
mod skirmish;
mod talk;
#[cfg(test)]
mod tests;
mod tile_events;
mod visitor;

pub use choices::{Choice, Pick};
pub use encounters::Lurker;

pub use quests::QuestEntry;
pub use saved::{Dwellers, Scene, Skirmish};
pub use skirmish::FADE_TICKS;
pub use visitor::Visitor;

use super::almanac::Almanac;
use super::area::Area;
use super::combat::{Beat, Move, Outcome, Turn};
use super::fixtures::{Fixtures, ObjectKind, ObjectState, Stack};
use super::grid::{Direction, Tile};
use super::hero::Hero;
use super::messages::Tone;
use super::passage::Stride;
use crate::game::{Event, Game};
use crate::input::Input;
use crate::phrase::Phrase;

/// Something that stirred among the dwellers, and is worth a sound or a flash.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Stir {
    /// A door or chest opened or shut, or a switch was thrown.
    Moved(Tile, ObjectState),
    /// A chest's trap went off.
    Trapped,
    /// Gold or a supply went into the pack.
    Gained,
    /// A supply was used outside a fight.
    Consumed,
    /// The cursor of a scene moved.
    Pointed,
    /// A talk began.
    Greeted,
    /// A choice was made.
    Picked,
    /// Something could not be done, and the log says why.
    Refused,
    /// A quest began or ended.
    QuestMoved,
    LevelledUp,
    FightBegan,
    Fought(Beat),
    FightEnded(Outcome),
}

impl Game {
    /// What is saved about the hero, the quests and the open scene.
    pub fn dwellers(&self) -> &Dwellers {
        &self.state.underworks.dwellers
    }

    /// The bailiff's stats and pack.
    pub fn hero(&self) -> &Hero {
        &self.dwellers().hero
    }

    /// The numbers and people of the Underworks.
    pub fn almanac(&self) -> &Almanac {
        &self.content.underworks.almanac
    }

    /// What stands in this area; nothing above the Underworks.
    pub fn fixtures(&self) -> &Fixtures {
        static NONE: Fixtures = Fixtures {
            objects: Vec::new(),
            zones: Vec::new(),
            event_areas: Vec::new(),
        };
        self.area().map_or(&NONE, |area| &area.fixtures)
    }

    fn dwellers_mut(&mut self) -> &mut Dwellers {
        &mut self.state.underworks.dwellers
    }

    /// Runs one tick. Returns whether a scene has the buttons.
    pub(super) fn tick_dwellers(&mut self, input: Input, before: Input) -> bool {
        let pressed = input.since(before);
        match self.dwellers().scene {
            Some(Scene::Fight(_)) => self.tick_fight(pressed),
            Some(_) => self.steer_menu(pressed),
            None => {
                self.tick_patrols();
                return self.dwellers().scene.is_some();
            }
        }
        true
    }

    /// Stops a step at a shut door, a solid thing or an enemy, and returns whether it did. Only a
    /// `fresh` step is worth a line in the log.
    pub(super) fn stop_at_dweller(
        &mut self,
        area: &Area,
        direction: Direction,
        fresh: bool,
    ) -> bool {
        let stride = self.stride_towards(area, direction);
        stride.into_iter().flat_map(Stride::tiles).any(|tile| {
            let obstructed = self.is_obstructed(tile);
            if obstructed && fresh {
                self.bump_object(tile);
            }
            obstructed || self.engage_at(tile)
        })
    }

    /// Closes the open scene because the player is leaving. From a fight that is not over, that
    /// is fleeing, and the attacks land as usual.
    pub(super) fn leave_scene(&mut self) {
        while let Some(skirmish) = self.skirmish() {
            match skirmish.fight.turn {
                Turn::Hero(_) => self.make_move(&Move::Flee),
                Turn::Foes(_) => self.play_fight(|bout| bout.advance()),
                Turn::Over(outcome) => self.end_fight(outcome),
            }
        }
        self.open_scene(None);
    }

    /// Gives the hero the level and purse of a player who has come down to this stratum.
    pub(super) fn season_hero(&mut self, stratum: usize) {
        let mut hero = Hero::at_level(stratum * 3 / 2 + 1, &self.almanac().hero);
        hero.earn(20 * (stratum as u32 + 1));
        self.dwellers_mut().hero = hero;
    }

    /// What follows a finished step.
    pub(super) fn meet_dwellers(&mut self, from: Tile, to: Tile) {
        let content = self.content.clone();
        let damage = self
            .dwellers_mut()
            .hero
            .stride(&content.underworks.almanac.hero);
        if damage > 0 {
            self.narrate(Beat::HeroHurt { by: None, damage });
        }
        let passed: Vec<Tile> = walked_tiles(from, to).collect();
        let lying = passed.iter().filter_map(|&tile| self.present_object(tile));
        let items: Vec<_> = lying
            .filter(|o| matches!(o.kind, ObjectKind::Item(_)))
            .cloned()
            .collect();
        for item in items {
            self.use_object(&item);
        }
        if self.run_tile_events(from, &passed) {
            self.spring_zones(&passed);
        }
        if self.dwellers().scene.is_none() {
            self.meet_patrol();
        }
    }

    /// The stratum whose look this area has, which is also the rank of its enemies.
    fn rank(&self) -> usize {
        let stratum = self
            .area()
            .map_or(0, |area| self.rules().stratum_with(&area.tileset));
        stratum.min(self.almanac().bestiary.ranks.len() - 1)
    }

    fn stir(&mut self, stir: Stir) {
        self.events.push(Event::Dwellers(stir));
    }

    fn refuse(&mut self, why: Phrase) {
        self.note_once(Tone::Danger, why);
        self.stir(Stir::Refused);
    }

    fn open_scene(&mut self, scene: Option<Scene>) {
        let dwellers = self.dwellers_mut();
        (dwellers.scene, dwellers.cursor) = (scene, 0);
        self.state.underworks.walker.queued = None;
    }

    /// Puts supplies in the pack even if it is full.
    fn stow(&mut self, stack: &Stack) {
        self.dwellers_mut().hero.pack.add(&stack.item, stack.count);
        self.note(
            Tone::Success,
            Phrase::new("pack.gained").with_phrase("item", stack.name()),
        );
        if self.hero().pack().waiting(&self.almanac().hero) > 0 {
            self.note(Tone::Plain, Phrase::new("pack.waiting"));
        }
        self.stir(Stir::Gained);
    }

    /// Takes supplies if there is room, and otherwise says that there is none.
    fn stow_if_room(&mut self, stack: &Stack) -> bool {
        let fits = self
            .hero()
            .pack()
            .has_room_for(&stack.item, &self.almanac().hero);
        if fits {
            self.stow(stack);
        } else {
            self.refuse(Phrase::new("pack.full").with_phrase("item", stack.name()));
        }
        fits
    }

    fn receive_gold(&mut self, gold: u32) {
        self.dwellers_mut().hero.earn(gold);
        self.note(
            Tone::Success,
            Phrase::new("pack.gold_gained").with("gold", gold),
        );
        self.stir(Stir::Gained);
    }

    fn receive_xp(&mut self, xp: u32) {
        let content = self.content.clone();
        let before = self.hero().level(&content.underworks.almanac.hero);
        self.note(Tone::Success, Phrase::new("hero.xp_gained").with("xp", xp));
        let Some(level) = self
            .dwellers_mut()
            .hero
            .learn(xp, &content.underworks.almanac.hero)
        else {
            return;
        };
        self.note(
            Tone::Discovery,
            Phrase::new("hero.levelled").with("level", level),
        );
        for (ability, rules) in &content.underworks.almanac.bestiary.abilities {
            if (before + 1..=level).contains(&rules.level) {
                let name = Phrase::new(format!("move.{}", ability.id()));
                self.note(
                    Tone::Discovery,
                    Phrase::new("hero.learned").with_phrase("move", name),
                );
            }
        }
        self.stir(Stir::LevelledUp);
    }
}

/// The tiles entered on a straight walk, doorways included.
fn walked_tiles(from: Tile, to: Tile) -> impl Iterator<Item = Tile> {
    let (dx, dy) = ((to.x - from.x).signum(), (to.y - from.y).signum());
    let straight = dx == 0 || dy == 0;
    let between = (1..from.distance(to) as i32).filter(move |_| straight);
    between
        .map(move |n| Tile::new(from.x + dx * n, from.y + dy * n))
        .chain([to])
}
