//! A guardian's fight: its phases, their aims, and the props that those put on the board.

use serde::{Deserialize, Serialize};

use super::{Arena, Bestiary, Fight, FightResolver, Foe, Ground, Quirk, Shape, Turn, WIDTH};
use crate::content::underworks::arena::Cells;
use crate::content::underworks::guardians::{Aim, GuardianRules, Phase};
use crate::content::underworks::hero::StatusEffect;
use crate::event::{CombatEvent, Outcome, PropKind};
use crate::geometry::grid::Tile;
use crate::parse::{ReadError, within};
use crate::random::Stream;

/// How far a guardian's fight has come.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct PhaseState {
    /// Which phase it is, from 0.
    pub index: usize,
    /// The rounds that have ended in it.
    pub(crate) rounds: u32,
    /// The marks reached, or the blows landed on the real guardian.
    pub(crate) count: u32,
    pub(crate) props: Vec<Prop>,
    /// The id of the real guardian among copies. A forecast forgets it.
    pub(crate) real: Option<usize>,
    /// Whether the hero has been hurt this round.
    pub(crate) was_hit: bool,
}

/// A thing on the board that an aim is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Prop {
    pub kind: PropKind,
    pub at: Tile,
    /// How many more hits it takes.
    pub hits: u32,
}

impl Prop {
    /// How many hits it takes when new.
    pub fn full_hits(self) -> u32 {
        Self::new(self.kind, self.at).hits
    }

    pub(crate) fn new(kind: PropKind, at: Tile) -> Self {
        let hits = match kind {
            PropKind::Stand => 1,
            PropKind::Clog => 2,
            PropKind::CashBox => 3,
            PropKind::Pump => 5,
        };
        Self { kind, at, hits }
    }
}

impl PhaseState {
    pub(super) fn check(&self) -> Result<(), ReadError> {
        within("phase.count", self.count, 0..=99)
    }
}

impl Fight {
    pub(super) fn guardian_rules<'b>(&self, bestiary: &'b Bestiary) -> Option<&'b GuardianRules> {
        self.phase.as_ref()?;
        bestiary.encounters.get(&self.encounter)?.guardian.as_ref()
    }

    pub(super) fn phase_rules<'b>(&self, bestiary: &'b Bestiary) -> Option<&'b Phase> {
        (self.guardian_rules(bestiary)?.phases).get(self.phase.as_ref()?.index)
    }

    /// What ends this phase, in a guardian's fight.
    pub fn aim(&self, bestiary: &Bestiary) -> Option<Aim> {
        self.phase_rules(bestiary).map(|phase| phase.aim)
    }

    pub(crate) fn is_flooded_phase(&self, bestiary: &Bestiary) -> bool {
        self.phase_rules(bestiary).is_some_and(|it| it.flooded)
    }

    /// How many things the aim still asks for: clogs, stands, marks, rounds, blows or guardians.
    pub fn left_to_do(&self, bestiary: &Bestiary) -> Option<u32> {
        let state = self.phase.as_ref()?;
        let standing = |kind| state.props.iter().filter(|it| it.kind == kind).count() as u32;
        Some(match self.aim(bestiary)? {
            Aim::Unclog(_) => standing(PropKind::Clog),
            Aim::Smash => standing(PropKind::Stand),
            Aim::Queue => (self.ground(bestiary).marks.len() as u32).saturating_sub(state.count),
            Aim::KeepPump(rounds) => rounds.saturating_sub(state.rounds),
            Aim::Expose(blows) => blows.saturating_sub(state.count),
            Aim::Flush | Aim::Defeat => self.guardians(bestiary).count() as u32,
        })
    }

    /// The rounds until the water wins, if it is rising.
    pub fn rounds_left(&self, bestiary: &Bestiary) -> Option<u32> {
        match self.aim(bestiary)? {
            Aim::Unclog(rounds) => Some(rounds.saturating_sub(self.phase.as_ref()?.rounds)),
            _ => None,
        }
    }

    /// The mark on which the hero is to end a round, if the aim is to queue.
    pub fn window(&self, bestiary: &Bestiary) -> Option<Tile> {
        self.aim(bestiary).filter(|&aim| aim == Aim::Queue)?;
        let next = self.phase.as_ref()?.count as usize;
        self.ground(bestiary).marks.get(next).copied()
    }

    /// The props on the board.
    pub fn props(&self) -> &[Prop] {
        self.phase
            .as_ref()
            .map_or(self.cash_box.as_slice(), |phase| &phase.props)
    }

    /// The prop on a cell.
    pub fn prop_at(&self, cell: Tile) -> Option<Prop> {
        self.props().iter().find(|prop| prop.at == cell).copied()
    }

    pub(crate) fn pump(&self) -> Option<Prop> {
        (self.props().iter().copied()).find(|prop| prop.kind == PropKind::Pump)
    }

    /// Whether there is an enemy or a clog on a cell.
    pub fn can_be_struck(&self, cell: Tile) -> bool {
        self.foe_at(cell).is_some()
            || (self.prop_at(cell)).is_some_and(|it| it.kind == PropKind::Clog)
    }

    pub(crate) fn guardians(&self, bestiary: &Bestiary) -> impl Iterator<Item = &Foe> {
        (self.foes.iter()).filter(|foe| bestiary.kinds[&foe.kind].is(Quirk::Guardian))
    }

    /// Whether damage does nothing to an enemy, because the aim is something else.
    pub fn is_shielded(&self, foe: &Foe, bestiary: &Bestiary) -> bool {
        self.aim(bestiary).is_some_and(|aim| aim != Aim::Defeat)
            && bestiary.kinds[&foe.kind].is(Quirk::Guardian)
    }

    /// Whether a guardian among copies is the real one, if a flare has shown that.
    pub fn is_shown_real(&self, foe: &Foe, bestiary: &Bestiary) -> Option<bool> {
        let real = self.phase.as_ref()?.real?;
        (foe.lit > 0 && self.is_shielded(foe, bestiary)).then_some(foe.id == real)
    }

    /// What an enemy goes for: a guardian bars the window, its helpers attack the pump, and thieves the cash box.
    pub(super) fn quarry(&self, foe: &Foe, bestiary: &Bestiary) -> Tile {
        let objective = if bestiary.kinds[&foe.kind].is(Quirk::Guardian) {
            self.window(bestiary)
        } else {
            self.pump().or(self.plunder_of(foe)).map(|it| it.at)
        };
        objective.unwrap_or(self.hero)
    }

    pub(super) fn begin_phase(&mut self, index: usize, bestiary: &Bestiary) {
        self.phase = Some(PhaseState {
            index,
            ..PhaseState::default()
        });
        let (Some(phase), board) = (self.phase_rules(bestiary), self.ground(bestiary)) else {
            return;
        };
        let props: Vec<Prop> = match phase.aim {
            Aim::Unclog(_) => (board.all(Ground::Drain))
                .map(|at| Prop::new(PropKind::Clog, at))
                .collect(),
            Aim::Smash => {
                Vec::from_iter(board.marks.iter().map(|&at| Prop::new(PropKind::Stand, at)))
            }
            Aim::KeepPump(_) => vec![Prop::new(PropKind::Pump, board.marks[0])],
            _ => Vec::new(),
        };
        let props = Vec::from_iter(props.into_iter().filter(|it| !self.is_occupied(it.at)));
        (self.phase.get_or_insert_default().props).extend(props);
        self.bring_on(&phase.joins, bestiary);
        if phase.flooded {
            self.pour(Arena::cells(), bestiary);
        }
        if matches!(phase.aim, Aim::Expose(_)) {
            self.shuffle(bestiary);
        }
    }

    /// New guardians appear round the cell of the one that they replace, and crowd out its helpers.
    fn bring_on(&mut self, kinds: &[String], bestiary: &Bestiary) {
        let is_guardian = |kind: &String| bestiary.kinds[kind].is(Quirk::Guardian);
        let old = self.guardians(bestiary).next().map(|foe| foe.at);
        if kinds.iter().any(is_guardian) {
            self.foes.retain(|foe| !is_guardian(&foe.kind));
            self.foes.truncate(super::MAX_FOES - kinds.len());
        }
        for kind in kinds {
            let beside = old.filter(|_| is_guardian(kind)).and_then(|old| {
                let free = Arena::cells().filter(|&cell| self.is_free(cell, bestiary));
                free.min_by_key(|cell| cell.distance(old))
            });
            if let Some(at) = beside.or_else(|| self.way_in(bestiary)) {
                self.add_foe(kind, at, bestiary);
            }
        }
    }

    /// A free starting cell, a different one from round to round.
    fn way_in(&self, bestiary: &Bestiary) -> Option<Tile> {
        let starts = &self.ground(bestiary).foes;
        let in_turn = starts
            .iter()
            .cycle()
            .skip(self.round as usize % starts.len());
        (in_turn.take(starts.len()).copied()).find(|&cell| self.is_free(cell, bestiary))
    }

    /// The guardian trades places with its copies, and whatever gave it away is gone.
    fn shuffle(&mut self, bestiary: &Bestiary) {
        let ids = Vec::from_iter(self.guardians(bestiary).map(|foe| foe.id));
        let mut dice = Stream::new(self.arena as u32, self.round.into(), "copies");
        self.phase.get_or_insert_default().real = dice.pick(&ids).copied();
        for foe in self.foes.iter_mut().filter(|foe| ids.contains(&foe.id)) {
            foe.lit = 0;
        }
    }

    /// On a floor that is not flooded, the only water is under the real guardian.
    pub(super) fn drip(&mut self, bestiary: &Bestiary) {
        let real = self.phase.as_ref().and_then(|phase| phase.real);
        let real = self.foes.iter().find(|foe| Some(foe.id) == real);
        if let Some(real) = real.filter(|_| !self.is_flooded_phase(bestiary)) {
            self.wet = Cells::from_iter([real.at]);
        }
    }
}

impl FightResolver<'_> {
    /// Copies can be neither pushed nor beaten, so a hero whom they wall in changes places with one.
    fn break_out_through(&mut self, copy: &Foe) {
        let from = self.fight.hero;
        let is_free = |cell: &Tile| self.fight.is_free(*cell, self.bestiary);
        if !from.neighbours().iter().any(is_free) {
            self.fight.hero = copy.at;
            self.foe_mut(copy.id)
                .into_iter()
                .for_each(|it| it.at = from);
        }
    }

    /// A blow on a guardian that damage cannot touch. It counts if that is the real one of several.
    pub(super) fn strike_shielded(&mut self, foe: &Foe) {
        let aim = self.fight.aim(self.bestiary).unwrap_or(Aim::Defeat);
        let phase = self.fight.phase.get_or_insert_default();
        match phase.real {
            Some(real) if real == foe.id => {
                phase.count += 1;
                self.beats.push(CombatEvent::AimAdvanced(aim, foe.at));
                self.fight.shuffle(self.bestiary);
            }
            Some(_) => {
                self.beats.push(CombatEvent::AimMissed(aim, foe.at));
                let damage = foe
                    .next_attack(self.bestiary)
                    .damage
                    .max(self.bestiary.shock_damage);
                self.hurt_hero(self.bestiary.damage(damage, self.fight.rank), foe);
                if self.hero.catch(StatusEffect::RedTape, self.rules) {
                    self.beats.push(CombatEvent::Caught(StatusEffect::RedTape));
                }
                self.break_out_through(foe);
            }
            None if matches!(aim, Aim::Expose(_)) => {}
            None => self.beats.push(CombatEvent::Foiled {
                kind: foe.kind.clone(),
                quirk: Quirk::Guardian,
            }),
        }
    }

    /// A blow loosens a clog.
    pub(super) fn knock_prop(&mut self, at: Tile) {
        self.wear_down(at, |kind| u32::from(kind == PropKind::Clog));
    }

    /// Water washes one out at once.
    pub(super) fn wash_prop(&mut self, at: Tile) {
        self.wear_down(at, |kind| u32::MAX * u32::from(kind == PropKind::Clog));
    }

    /// Any attack dents the pump or loosens a clog, but only a charge breaks a stand.
    pub(super) fn batter_prop(&mut self, at: Tile, shape: &Shape) {
        self.wear_down(at, |kind| {
            u32::from(kind != PropKind::Stand || *shape == Shape::Charge)
        });
    }

    fn wear_down(&mut self, at: Tile, hits: impl Fn(PropKind) -> u32) {
        let Fight {
            phase, cash_box, ..
        } = &mut *self.fight;
        let mut props = (phase.iter_mut().flat_map(|it| &mut it.props)).chain(cash_box);
        let Some(prop) = props.find(|it| it.at == at && it.hits > 0 && hits(it.kind) > 0) else {
            return;
        };
        prop.hits = prop.hits.saturating_sub(hits(prop.kind));
        let (kind, is_broken) = (prop.kind, prop.hits == 0);
        if let Some(phase) = phase {
            (phase.props).retain(|it| it.hits > 0 || it.kind == PropKind::Pump);
        }
        self.beats.push(CombatEvent::PropHit {
            kind,
            at,
            is_broken,
        });
    }

    /// What the end of a round does for the aim.
    pub(super) fn count_round(&mut self) {
        let (bestiary, hero) = (self.bestiary, self.fight.hero);
        let is_at_window = self.fight.window(bestiary) == Some(hero);
        let Some(phase) = &mut self.fight.phase else {
            return;
        };
        phase.rounds = phase.rounds.saturating_add(1);
        match (is_at_window, std::mem::take(&mut phase.was_hit)) {
            (true, false) => {
                phase.count += 1;
                self.beats.push(CombatEvent::AimAdvanced(Aim::Queue, hero));
            }
            (true, true) => self.beats.push(CombatEvent::AimMissed(Aim::Queue, hero)),
            (false, _) => {}
        }
        if let Some(left) = self.fight.rounds_left(bestiary) {
            // It comes in from the right, a column a round, and reaches the far wall as it wins.
            let shore = left.min(WIDTH as u32) as i32;
            (self.fight).pour(Arena::cells().filter(|cell| cell.x >= shore), bestiary);
        }
        if let Some(pump) = self.fight.pump() {
            self.fight.pour(pump.at.neighbours(), bestiary);
        }
    }

    pub(super) fn send_wave(&mut self) {
        let waves = (self.fight.phase_rules(self.bestiary)).map_or(&[][..], |it| &it.waves);
        let rounds = self.fight.phase.as_ref().map_or(0, |it| it.rounds as usize);
        if let Some(at) = self.fight.way_in(self.bestiary)
            && rounds > 0
            && !waves.is_empty()
        {
            self.call_in(&waves[(rounds - 1) % waves.len()], at);
        }
    }

    /// Goes on to the next phase if the aim is met, or ends the fight.
    pub(super) fn settle_phase(&mut self) {
        let (fight, bestiary) = (&mut *self.fight, self.bestiary);
        let next = fight.phase.as_ref().map_or(0, |phase| phase.index + 1);
        let phases = fight
            .guardian_rules(bestiary)
            .map_or(0, |it| it.phases.len());
        let is_met = fight.left_to_do(bestiary) == Some(0);
        if fight.pump().is_some_and(|pump| pump.hits == 0)
            || (!is_met && fight.rounds_left(bestiary) == Some(0))
        {
            fight.turn = Turn::Over(Outcome::Lost);
        } else if is_met && next < phases {
            fight.begin_phase(next, bestiary);
            self.beats.push(CombatEvent::PhaseBegan);
        } else if is_met {
            fight.turn = Turn::Over(Outcome::Won);
        }
    }
}
