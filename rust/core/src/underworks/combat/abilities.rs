//! Splash, Flare, Jet and Rinse, with what fittings make of them.

use super::{Ability, Arena, FightResolver, Ground, Quirk};
use crate::content::underworks::bestiary::scaled;
use crate::content::underworks::fittings::Fitting;
use crate::event::CombatEvent;
use crate::geometry::grid::{Direction, Tile};

impl FightResolver<'_> {
    /// The MP that an ability takes.
    pub fn cost(&self, ability: Ability) -> u32 {
        let saving = match ability {
            Ability::Splash | Ability::Jet => self.bonus(Fitting::Washer),
            Ability::Flare => self.bonus(Fitting::Reflector),
            Ability::Rinse => 0,
        };
        let rules = self.bestiary.abilities.get(&ability);
        rules.map_or(0, |it| it.mp.saturating_sub(saving))
    }

    /// The cells that an ability would touch.
    pub fn cover(&self, ability: Ability, direction: Direction) -> Vec<Tile> {
        let from = self.fight.hero;
        let radius = self.bestiary.flare_radius + self.bonus(Fitting::Reflector);
        match ability {
            Ability::Splash => Direction::ALL.map(|side| self.splashed(side)).concat(),
            Ability::Flare => Arena::cells()
                .filter(|&cell| cell.distance(from) <= radius && !self.is_pillar(cell))
                .collect(),
            Ability::Jet if self.hero.wears(Fitting::NarrowNozzle) => self.ray(direction).collect(),
            Ability::Jet => self.fight.line(from, direction, self.bestiary),
            Ability::Rinse => vec![from],
        }
    }

    fn is_pillar(&self, cell: Tile) -> bool {
        self.fight.ground(self.bestiary).at(cell) == Ground::Pillar
    }

    /// The cells from the hero to the next pillar, whoever stands on them.
    fn ray(&self, direction: Direction) -> impl Iterator<Item = Tile> {
        std::iter::successors(Some(self.fight.hero), move |it| Some(it.step(direction)))
            .skip(1)
            .take_while(|&cell| !self.is_pillar(cell))
    }

    fn splashed(&self, side: Direction) -> Vec<Tile> {
        let reach = 1 + self.bonus(Fitting::Sprinkler);
        self.ray(side).take(reach as usize).collect()
    }

    pub(super) fn cast(&mut self, ability: Ability, direction: Direction) {
        let power = scaled(self.strike, self.bestiary.abilities[&ability].power);
        self.hero.spent_mp += self.cost(ability);
        let cells = self.cover(ability, direction);
        self.beats.push(CombatEvent::Cast(ability, cells.clone()));
        match ability {
            Ability::Splash => {
                for side in Direction::ALL {
                    self.drench(&self.splashed(side), side, power);
                }
            }
            Ability::Flare => cells.into_iter().for_each(|cell| self.dazzle(cell, power)),
            Ability::Jet => {
                self.drench(&cells, direction, power);
                self.electrify(cells);
            }
            Ability::Rinse => {
                self.hero.heal(power);
                self.hero.cure();
            }
        }
    }

    /// Soaks a line of cells from its far end, so that nobody is pushed into a second soaking.
    fn drench(&mut self, line: &[Tile], direction: Direction, damage: u32) {
        self.fight.pour(line.iter().copied(), self.bestiary);
        for &cell in line.iter().rev() {
            self.soak(cell, direction, damage);
        }
    }

    fn electrify(&mut self, cells: Vec<Tile>) {
        if self.hero.wears(Fitting::Battery) {
            let (puddle, damage) = (self.fight.puddle(cells), self.share(Fitting::Battery));
            self.beats.push(CombatEvent::Shocked(puddle.clone()));
            (puddle.into_iter()).for_each(|cell| self.hurt_foe(cell, damage));
        }
    }

    fn dazzle(&mut self, at: Tile, burn: u32) {
        let Some(foe) = self.fight.foes.iter_mut().find(|foe| foe.at == at) else {
            return;
        };
        (foe.aim, foe.lit) = (None, self.bestiary.lit_rounds);
        let is_shade = self.bestiary.kinds[&foe.kind].is(Quirk::Shade);
        self.hurt_foe(
            at,
            burn * u32::from(is_shade) + self.share(Fitting::Magnesium),
        );
    }
}
