//! What enemies do: where they go, what they aim at, and how their attacks land.

use super::{Fight, FightResolver, Foe, Stance, Turn};
use crate::content::underworks::arena::{Ground, MAX_FOES};
use crate::content::underworks::bestiary::{Attack, Bestiary, Quirk, Shape};
use crate::content::underworks::fittings::Fitting;
use crate::event::{CombatEvent, PropKind};
use crate::geometry::grid::{Direction, Tile};

const LOB_RANGE: std::ops::RangeInclusive<u32> = 2..=4;

impl Foe {
    /// The attack it shows, or will show next.
    pub fn next_attack<'b>(&self, bestiary: &'b Bestiary) -> &'b Attack {
        &bestiary.kinds[&self.kind].attacks[self.attack]
    }
}

impl Fight {
    /// The cells that an enemy is about to hit, as everyone stands now.
    pub fn threat(&self, foe: &Foe, bestiary: &Bestiary) -> Vec<Tile> {
        if foe.aim.is_none() {
            return Vec::new();
        }
        let cells = self.reach(foe, bestiary);
        [self.carried(foe, &cells, bestiary), cells].concat()
    }

    /// The further cells to which water carries a live enemy's attack on `cells`.
    fn carried(&self, foe: &Foe, cells: &[Tile], bestiary: &Bestiary) -> Vec<Tile> {
        if !bestiary.kinds[&foe.kind].is(Quirk::Live) {
            return Vec::new();
        }
        let mut puddle = self.puddle(cells.iter().copied());
        puddle.retain(|cell| !cells.contains(cell) && *cell != foe.at);
        puddle
    }

    /// The damage that the shown attacks would do on a cell. A free one is judged with the hero on
    /// it, since a shot that stops at the hero follows them down its line.
    pub fn danger_at(&self, cell: Tile, bestiary: &Bestiary) -> u32 {
        let hero = if self.is_occupied(cell) {
            self.hero
        } else {
            cell
        };
        let then = Self {
            hero,
            ..self.clone()
        };
        let attackers = self
            .foes
            .iter()
            .filter(|foe| then.threat(foe, bestiary).contains(&cell));
        attackers
            .map(|foe| bestiary.damage(foe.next_attack(bestiary).damage, self.rank))
            .sum()
    }

    fn reach(&self, foe: &Foe, bestiary: &Bestiary) -> Vec<Tile> {
        let ahead = foe.at.step(foe.facing);
        let line = |direction| self.line(foe.at, direction, bestiary);
        let ground = |cell: &Tile| self.ground(bestiary).at(*cell);
        let mut cells = match foe.next_attack(bestiary).shape {
            Shape::Jab => vec![ahead],
            Shape::Sweep => {
                vec![
                    ahead.step(foe.facing.left()),
                    ahead,
                    ahead.step(foe.facing.right()),
                ]
            }
            Shape::Ring | Shape::Burst => (Direction::ALL.into_iter())
                .flat_map(|side| [foe.at.step(side), foe.at.step(side).step(side.right())])
                .collect(),
            Shape::Bolt => line(foe.facing),
            Shape::Charge => line(foe.facing)
                .into_iter()
                .take_while(|c| ground(c) == Ground::Floor)
                .collect(),
            Shape::Cross => Direction::ALL.into_iter().flat_map(line).collect(),
            Shape::Lob => {
                let aim = foe.aim.unwrap_or_default();
                let centre = Tile::new(foe.at.x + aim.x, foe.at.y + aim.y);
                centre.neighbours().into_iter().chain([centre]).collect()
            }
            Shape::Summon(_) => Vec::new(),
        };
        cells.retain(|cell| ground(cell) != Ground::Pillar && *cell != foe.at);
        cells
    }

    /// Whether a dodged charge would end in a stand. A charger cannot resist such a line.
    fn has_stand_behind_hero(&self, foe: &Foe, bestiary: &Bestiary) -> bool {
        let is_stand = |&cell: &Tile| {
            self.prop_at(cell)
                .is_some_and(|it| it.kind == PropKind::Stand)
        };
        foe.next_attack(bestiary).shape == Shape::Charge
            && (self.line(self.hero, foe.facing, bestiary).last()).is_some_and(is_stand)
    }

    /// Where an enemy that has been lifted off the grid would best stand: able to hit its quarry,
    /// out of its friends' attacks and sparing them its own, at the distance it likes.
    fn best_post(&self, foe: &Foe, bestiary: &Bestiary) -> Foe {
        let kind = &bestiary.kinds[&foe.kind];
        let unsafe_cells: Vec<Tile> = self
            .foes
            .iter()
            .flat_map(|friend| self.threat(friend, bestiary))
            .collect();
        let quarry = self.quarry(foe, bestiary);
        let from_quarry = self.walks(quarry, u8::MAX, bestiary);
        let posts = self
            .walks(foe.at, kind.speed, bestiary)
            .into_iter()
            .filter(|&(at, _)| at != quarry)
            .map(|(at, _)| {
                let aim = Tile::new(quarry.x - at.x, quarry.y - at.y);
                let mut post = Foe {
                    at,
                    facing: facing_along(aim),
                    aim: Some(aim),
                    ..foe.clone()
                };
                let cells = self.reach(&post, bestiary);
                let attacks = match post.next_attack(bestiary).shape {
                    Shape::Summon(_) => true,
                    Shape::Lob => LOB_RANGE.contains(&at.distance(quarry)),
                    _ => cells.contains(&quarry),
                };
                post.aim = post.aim.filter(|_| attacks);
                let friends_hit = cells
                    .iter()
                    .filter(|&&c| attacks && self.foe_at(c).is_some());
                let harm = friends_hit.count() + usize::from(unsafe_cells.contains(&at));
                let walk = from_quarry.iter().find(|(cell, _)| *cell == at);
                let distance = walk.map_or(at.distance(quarry) + 20, |(_, way)| way.len() as u32);
                let is_tempted = attacks && self.has_stand_behind_hero(&post, bestiary);
                (
                    (!attacks, !is_tempted, harm, distance.abs_diff(kind.range)),
                    post,
                )
            });
        posts
            .min_by_key(|(cost, _)| *cost)
            .map_or_else(|| foe.clone(), |(_, post)| post)
    }
}

fn facing_along(offset: Tile) -> Direction {
    match (offset.x.abs() >= offset.y.abs(), offset.x > 0, offset.y > 0) {
        (true, true, _) => Direction::East,
        (true, false, _) => Direction::West,
        (false, _, true) => Direction::South,
        (false, _, false) => Direction::North,
    }
}

impl FightResolver<'_> {
    /// Every enemy moves and shows its next attack.
    pub(super) fn regroup(&mut self) {
        for index in 0..self.fight.foes.len() {
            let mut foe = self.fight.foes.remove(index);
            foe.lit = foe.lit.saturating_sub(1);
            let post = self.fight.best_post(&foe, self.bestiary);
            self.fight.foes.insert(index, post);
        }
    }

    /// One enemy carries out the attack it showed.
    pub(super) fn attack(&mut self, id: usize) {
        let bestiary = self.bestiary;
        let Some(standing) = self.foe_mut(id) else {
            return;
        };
        let foe = standing.clone();
        standing.aim = None;
        standing.attack = (foe.attack + 1) % bestiary.kinds[&foe.kind].attacks.len();
        match &foe.next_attack(bestiary).shape {
            Shape::Summon(kind) => self.summon(kind, foe.at),
            Shape::Charge => self.charge(&foe),
            Shape::Burst => {
                self.remove(&foe, false);
                self.land(&foe);
            }
            _ => self.land(&foe),
        }
    }

    /// Hits everyone in an attack's cells, friend or not.
    pub(super) fn land(&mut self, foe: &Foe) {
        let attack = foe.next_attack(self.bestiary);
        let damage = self.bestiary.damage(attack.damage, self.fight.rank);
        let cells = self.fight.reach(foe, self.bestiary);
        let mut carried = self.fight.carried(foe, &cells, self.bestiary);
        self.beats.push(CombatEvent::Attacked {
            id: foe.id,
            cells: cells.clone(),
        });
        if !carried.is_empty() {
            self.beats.push(CombatEvent::Shocked(carried.clone()));
        }
        carried.retain(|&cell| cell != self.fight.hero || !self.hero.wears(Fitting::Waders));
        for cell in cells.into_iter().chain(carried) {
            if cell == self.fight.hero {
                self.hit_hero(foe, damage);
            } else {
                self.batter_prop(cell, &attack.shape);
                self.hurt_foe(cell, damage);
            }
        }
    }

    fn hit_hero(&mut self, foe: &Foe, damage: u32) {
        let done = self.hurt_hero(damage, foe);
        let kind = self.kind_of(foe);
        if let Some(effect) = foe.next_attack(self.bestiary).inflicts
            && self.hero.catch(effect, self.rules)
        {
            self.beats.push(CombatEvent::Caught(effect));
        }
        if kind.is(Quirk::Draining) {
            self.hero.spent_mp += self.bestiary.drained_mp.min(self.hero.mp(self.rules));
        }
        let full = self.bestiary.full_hp(&foe.kind, self.fight.rank);
        if let Some(foe) = self.foe_mut(foe.id).filter(|_| kind.is(Quirk::Thirsty)) {
            let (kind, amount) = (foe.kind.clone(), done.min(full.saturating_sub(foe.hp)));
            foe.hp += amount;
            self.beats
                .extend((amount > 0).then_some(CombatEvent::FoeHealed { kind, amount }));
        }
        let attacker = self.foe_mut(foe.id).map(|it| it.at);
        let attacker = attacker.filter(|at| at.distance(self.fight.hero) == 1);
        if let (Some(at), Turn::Foes(Stance::Braced)) = (attacker, self.fight.turn) {
            self.hurt_foe(at, self.share(Fitting::DustbinLid));
        }
    }

    fn charge(&mut self, foe: &Foe) {
        let run = self.fight.reach(foe, self.bestiary);
        let hits_a_body = run.last().is_some_and(|&cell| self.fight.is_occupied(cell));
        let stop = run
            .into_iter()
            .rfind(|&cell| !self.fight.is_occupied(cell))
            .unwrap_or(foe.at);
        self.land(foe);
        if let Some(runner) = self.foe_mut(foe.id) {
            runner.at = stop;
        }
        if !hits_a_body {
            let damage = foe.next_attack(self.bestiary).damage.div_ceil(2);
            self.hurt_foe(stop, self.bestiary.damage(damage, self.fight.rank));
        }
    }

    fn summon(&mut self, kind: &str, beside: Tile) {
        let room = self.fight.walks(beside, 1, self.bestiary);
        if let Some(&(at, _)) = room.get(1) {
            self.call_in(kind, at);
        }
    }

    pub(super) fn call_in(&mut self, kind: &str, at: Tile) {
        if self.fight.add_foe(kind, at, self.bestiary) {
            let kind = kind.to_owned();
            self.beats.push(CombatEvent::Summoned { kind });
        }
    }
}

impl Fight {
    /// Puts one more enemy on a free cell, and returns whether the grid had room for it.
    pub(super) fn add_foe(&mut self, kind: &str, at: Tile, bestiary: &Bestiary) -> bool {
        let founders = bestiary.encounters[&self.encounter].foes.len();
        let id = (founders..).find(|&id| self.foes.iter().all(|foe| foe.id != id));
        let id = id.filter(|_| self.foes.len() < MAX_FOES);
        let hp = bestiary.full_hp(kind, self.rank);
        self.foes.extend(id.map(|id| Foe::new(id, kind, at, hp)));
        id.is_some()
    }
}
