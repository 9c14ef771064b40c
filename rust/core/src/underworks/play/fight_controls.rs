//! The hero's turn as the player steers it. Nothing lands until its outcome has been on show.

use crate::content::underworks::bestiary::Ability;
use crate::event::{Outcome, Refusal, UnderworksEvent};
use crate::geometry::grid::{Direction, Tile};
use crate::input::Input;
use crate::phrase::Phrase;
use crate::underworks::combat::{Fight, FightResolver, Forecast, Move, Objection, Turn};
use crate::underworks::{Context, Pick, UnderworksCommand, View};

impl<'a> View<'a> {
    /// The fight, while it waits for the player.
    fn fight_in_hand(self) -> Option<&'a Fight> {
        let fight = &self.fight()?.fight;
        (matches!(fight.turn, Turn::Hero(_)) && self.panel().is_none()).then_some(fight)
    }

    /// What the use button would do: the aimed jet or blow, or else the action under the cursor.
    pub fn intended_move(self) -> Option<Move> {
        let active = self.fight()?;
        match (active.aimed, active.aiming) {
            (Some(way), true) => Some(Move::Cast(Ability::Jet, way)),
            (Some(way), false) => Some(Move::Go(way)),
            (None, _) => match self.choices().into_iter().nth(self.rpg().cursor)?.pick {
                Pick::Move(Move::Cast(Ability::Jet, _)) => {
                    Some(Move::Cast(Ability::Jet, self.likeliest_aim()))
                }
                Pick::Move(action) => Some(action),
                _ => None,
            },
        }
    }

    /// What the intended move would lead to.
    pub fn forecast(self) -> Option<Forecast> {
        let action = self.intended_move()?;
        self.imagine_fight(|resolver| resolver.forecast(&action))?
    }

    /// The cells that the intended ability or blow would cover.
    pub fn cells_aimed_at(self) -> Vec<Tile> {
        let cover = |resolver: &mut FightResolver| match self.intended_move() {
            Some(Move::Cast(ability, way)) => resolver.cover(ability, way),
            Some(Move::Go(way)) => vec![resolver.fight.hero.step(way)],
            _ => Vec::new(),
        };
        self.imagine_fight(cover).unwrap_or_default()
    }

    /// The direction in which a jet would hit something soonest.
    fn likeliest_aim(self) -> Direction {
        let nearest = |resolver: &mut FightResolver| {
            Direction::ALL.into_iter().min_by_key(|&way| {
                let line = resolver.cover(Ability::Jet, way);
                let hit = line.iter().position(|&it| resolver.fight.can_be_struck(it));
                (hit.unwrap_or(usize::MAX), std::cmp::Reverse(line.len()))
            })
        };
        self.imagine_fight(nearest).flatten().unwrap_or_default()
    }

    /// What a number key does. In a fight it only shows an action's outcome, so that a look is
    /// always free.
    pub fn press_of_slot(self, slot: usize) -> Option<UnderworksCommand> {
        let choice = self.choices().into_iter().nth(slot);
        let choice = choice.filter(|_| self.can_pick(slot))?;
        let Some(active) = self.fight().filter(|_| choice.objection.is_none()) else {
            return Some(UnderworksCommand::Pick(slot));
        };
        match choice.pick {
            Pick::Move(Move::Cast(Ability::Jet, _)) => {
                (!active.aiming).then_some(UnderworksCommand::Pick(slot))
            }
            _ => Some(UnderworksCommand::Point(slot)),
        }
    }

    /// The forecast in a few words.
    pub fn verdict(self) -> Option<Phrase> {
        let forecast = self.forecast()?;
        let gold_in = |fight: &Fight| fight.gold_at_stake(&self.data().bestiary);
        let is_robbed = gold_in(&forecast.after_round) < gold_in(&self.fight()?.fight);
        let key = match (forecast.outcome, forecast.hp_lost.signum()) {
            (Some(Outcome::Lost), _) => "lost",
            (Some(Outcome::Won), _) => "won",
            _ if forecast.is_guess => "guess",
            (_, 0) if is_robbed => "robbed",
            (_, 0) => "safe",
            (_, 1) if is_robbed => "hurt_and_robbed",
            (_, 1) => "hurt",
            _ if is_robbed => "healed_and_robbed",
            _ => "healed",
        };
        Some(Phrase::new(format!("fight.forecast.{key}")).with("hp", forecast.hp_lost.abs()))
    }

    /// Whether there is an aim to drop, or a step to take back.
    pub fn can_take_back(self) -> bool {
        let is_aimed = self
            .fight()
            .is_some_and(|it| it.aiming || it.aimed.is_some());
        (self.fight_in_hand()).is_some_and(|it| is_aimed || it.turn_began_at() != it.hero)
    }
}

impl Context<'_> {
    pub(super) fn steer_hero(&mut self, pressed: Input) {
        let buttons = [pressed.up, pressed.right, pressed.down, pressed.left];
        let way = Direction::ALL.into_iter().zip(buttons).find(|it| it.1);
        let aimed = self.view().fight().and_then(|active| active.aimed);
        if let Some(active) = self.fight_mut().filter(|it| it.aiming && way.is_some()) {
            // A direction only turns the jet, even if it pointed that way already.
            active.aimed = None;
        }
        match way.map(|it| it.0).or(aimed.filter(|_| pressed.act)) {
            Some(way) => {
                let outcome = self.press_towards(way);
                self.tell_if_refused(outcome);
            }
            None => self.steer_cursor(pressed.strafe_left, pressed.strafe_right, pressed.act),
        }
    }

    /// Steps that way, or aims that way, or lets fly if that is where the aim is already.
    fn press_towards(&mut self, way: Direction) -> Result<(), Refusal> {
        let active = self.fight_mut().ok_or(Refusal::NotHere)?;
        let is_attack = active.aiming || active.fight.can_be_struck(active.fight.hero.step(way));
        if is_attack && active.aimed.replace(way) != Some(way) {
            self.emit(UnderworksEvent::Pointed);
            Ok(())
        } else if active.aiming {
            self.make_move(&Move::Cast(Ability::Jet, way))
        } else {
            self.make_move(&Move::Go(way))
        }
    }

    /// Picking the jet aims it at the nearest mark, and picking it again fires.
    pub(super) fn pick_jet(&mut self, index: usize) -> Result<(), Refusal> {
        let way = self.view().likeliest_aim();
        self.rpg_mut().cursor = index;
        let active = self.fight_mut().ok_or(Refusal::NotHere)?;
        if let Some(way) = active.aimed.filter(|_| active.aiming) {
            return self.press_towards(way);
        }
        (active.aiming, active.aimed) = (true, Some(way));
        Ok(())
    }

    pub(crate) fn click_cell(&mut self, cell: Tile) -> Result<(), Refusal> {
        let view = self.view();
        let (fight, bestiary) = (
            view.fight_in_hand().ok_or(Refusal::NotHere)?,
            &view.data().bestiary,
        );
        let way_from = |from: Tile| {
            let is_in_line = (from.x == cell.x) != (from.y == cell.y);
            let mut ways = Direction::ALL.into_iter().filter(|_| is_in_line);
            ways.find(|&way| from.step(way).distance(cell) < from.distance(cell))
        };
        let forbidden = |no: Objection| Refusal::Forbidden(Phrase::new(no.key()));
        if view.fight().is_some_and(|active| active.aiming) {
            let way = way_from(fight.hero).ok_or(forbidden(Objection::Blocked))?;
            return self.press_towards(way);
        }
        if !fight.can_be_struck(cell) {
            return match (
                fight.reachable(bestiary).contains(&cell),
                fight.is_free(cell, bestiary),
            ) {
                (true, _) => {
                    self.walk_on_board(cell);
                    Ok(())
                }
                (false, true) => Err(forbidden(Objection::NoSteps)),
                (false, false) => Err(forbidden(Objection::Blocked)),
            };
        }
        let beside = fight.reachable(bestiary).into_iter();
        let post = (beside.filter(|it| it.distance(cell) == 1))
            .min_by_key(|&it| (it != fight.hero, fight.danger_at(it, bestiary)));
        let (post, way) =
            (post.zip(post.and_then(way_from))).ok_or(forbidden(Objection::NoSteps))?;
        if post != fight.hero {
            self.walk_on_board(post);
        }
        self.press_towards(way)
    }

    fn walk_on_board(&mut self, cell: Tile) {
        self.play_fight(|resolver| _ = resolver.fight.walk_to(cell, resolver.bestiary));
        self.emit(UnderworksEvent::Pointed);
    }

    pub(crate) fn take_back(&mut self) -> Result<(), Refusal> {
        let can = self.view().can_take_back();
        let active = self.fight_mut().filter(|_| can).ok_or(Refusal::NotHere)?;
        if active.aiming || active.aimed.is_some() {
            self.point_at(self.view().rpg().cursor);
        } else {
            let origin = active.fight.turn_began_at();
            self.walk_on_board(origin);
        }
        Ok(())
    }
}
