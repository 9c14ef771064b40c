//! What lives in the caves, and how each kind moves.

use serde::{Deserialize, Serialize};

use super::decks::berth;
use super::visit::{VisitContext, VisitView};
use crate::content::Temper;
use crate::content::level::cavern::{Cavern, Creature};
use crate::content::level::pieces::SPRINGBOARD_SIZE;
use crate::content::level::{Ledge, Species, Switches};
use crate::event::CaveEvent;
use crate::geometry::{Point, Rect};
use crate::movement::Aid;
use crate::units::{TICKS_PER_SECOND, ticks};

/// How far from home a bat or a moth notices the player, across and up or down.
const NOTICE: Point = Point::new(130, 120);
/// How near a bat comes to the lantern's face, and a moth to a lamp or an umbrella.
const SHY: i32 = 64;
/// How near thrown water must pass to scatter one.
const SPRAY: i32 = 22;
/// How much higher than a crate a gator floats, so that it can be seen.
const GATOR_BUOYANCY: i32 = 4;
/// How much water an eel needs.
const EEL_DEPTH: i32 = 10;
/// How long a prop creaks before it falls.
const CREAK_TICKS: u32 = 34;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct CreatureState {
    /// Its foot, or the middle of one that flies or swims. For a searchlight, the foot of its beam.
    pub at: Point,
    pub mood: Mood,
    /// Ticks left of that mood, where it has an end.
    pub timer: u32,
    /// Whether it is at the far end of its beat, or making for it.
    pub is_outbound: bool,
    pub faces_left: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Mood {
    /// Asleep, at home or at the end of its beat.
    Resting,
    /// On its way somewhere.
    Going,
    /// After the player; for a prop, about to fall.
    Hunting,
    /// Splashed, stranded or fallen, and harmless.
    Stunned,
}

impl CreatureState {
    pub(super) fn at_home(creature: &Creature) -> Self {
        Self {
            at: creature.home,
            mood: Mood::Resting,
            timer: 0,
            is_outbound: false,
            faces_left: creature.far.x < creature.home.x,
        }
    }

    pub(super) fn has_changed_beds(&self, creature: &Creature) -> bool {
        creature.species == Species::Gator && (self.is_outbound || self.mood != Mood::Resting)
    }

    /// The room that it takes up.
    pub fn area(&self, species: Species) -> Rect {
        let around =
            |width, height| Rect::standing_on(self.at.offset(0, height / 2), width, height);
        match species {
            Species::Bat | Species::Moth => around(10, 8),
            Species::Eel => around(22, 6),
            Species::Gator => Rect::standing_on(self.at, SPRINGBOARD_SIZE.x, SPRINGBOARD_SIZE.y),
            Species::Cart => Rect::standing_on(self.at, 22, 13),
            Species::Prop => Rect::standing_on(self.at.offset(0, 26), 10, 26),
            Species::Staff => Rect::standing_on(self.at, 8, 16),
            Species::Searchlight => Rect::standing_on(self.at, 26, 60),
        }
    }

    pub(super) fn springboard(&self, creature: &Creature, switches: Switches) -> Option<Ledge> {
        let is_asleep = creature.species == Species::Gator && self.mood == Mood::Resting;
        (is_asleep && creature.switch & switches == 0).then(|| Ledge {
            area: self.area(Species::Gator),
            bounce: creature.bounce,
        })
    }

    fn is_dangerous(&self, species: Species, aid: Aid) -> bool {
        match (species, self.mood) {
            (_, Mood::Stunned) => false,
            (Species::Bat | Species::Moth, mood) => mood == Mood::Hunting,
            (Species::Gator | Species::Cart, mood) => mood != Mood::Resting,
            (Species::Prop, mood) => mood == Mood::Going && aid != Aid::Gliding,
            (Species::Searchlight, mood) => mood == Mood::Going && aid != Aid::Gliding,
            (Species::Eel | Species::Staff, _) => true,
        }
    }

    fn turn(&mut self, mood: Mood, timer: u32) {
        (self.mood, self.timer) = (mood, timer);
    }

    /// Says whether it is there.
    fn approach(&mut self, goal: Point, stride: i32) -> bool {
        let [across, down] =
            [goal.x - self.at.x, goal.y - self.at.y].map(|it| it.clamp(-stride, stride));
        self.at = self.at.offset(across, down);
        if across != 0 {
            self.faces_left = across < 0;
        }
        self.at == goal
    }

    fn end_of_beat(&self, creature: &Creature) -> Point {
        if self.is_outbound {
            creature.far
        } else {
            creature.home
        }
    }
}

/// The basins that have an eel swimming in them, or that water joins to one that has.
pub(super) fn live_basins(cavern: &Cavern, water: &[Rect], switches: Switches) -> u32 {
    let eels = cavern
        .creatures
        .iter()
        .filter(|it| it.species == Species::Eel && it.switch & switches == 0);
    let homes = eels.filter_map(|eel| {
        cavern
            .basins
            .iter()
            .position(|it| it.area.contains(eel.home))
    });
    let swims = |&basin: &usize| {
        cavern.network.pockets()[basin].deepest().y - water[basin].top >= EEL_DEPTH
    };
    let mut live = homes.filter(swims).fold(0, |live, basin| live | 1 << basin);
    let joins = cavern.network.channels().iter().filter(|it| {
        it.opening & !switches == 0
            && (0..2).all(|end| water[it.pockets[end]].top < it.ends[end].y - 2)
    });
    let joins = joins.map(|it| 1 << it.pockets[0] | 1 << it.pockets[1]);
    while let Some(pair) = joins
        .clone()
        .find(|pair: &u32| (pair & live).count_ones() == 1)
    {
        live |= pair;
    }
    live
}

impl VisitView<'_> {
    /// The creatures that are there, each with its index.
    pub fn creatures(self) -> impl Iterator<Item = (usize, Species, CreatureState)> {
        let all = self
            .cavern()
            .creatures
            .iter()
            .zip(&self.visit.creatures)
            .enumerate();
        all.filter(move |(_, (it, _))| it.switch & self.world.switches == 0)
            .map(|(index, (it, state))| (index, it.species, *state))
    }

    /// Those that a splash would do something to.
    pub(super) fn soakable(self) -> impl Iterator<Item = (usize, Rect)> {
        self.creatures().filter_map(|(index, species, state)| {
            let minds = match species {
                Species::Gator => state.mood == Mood::Resting,
                Species::Staff => state.mood != Mood::Stunned,
                _ => false,
            };
            minds.then(|| (index, state.area(species).grown(4)))
        })
    }

    /// Whether a creature in this state has got the player.
    pub(crate) fn is_caught_by(self, species: Species, state: &CreatureState) -> bool {
        let body = crate::geometry::body_at(self.body.feet);
        state.is_dangerous(species, self.body.aid) && state.area(species).overlaps(body)
    }

    /// A creature one tick on. Bots look ahead with it.
    pub(crate) fn stepped(
        self,
        index: usize,
        mut state: CreatureState,
        tick: u64,
    ) -> CreatureState {
        let creature = &self.cavern().creatures[index];
        let Temper { speed, seconds } = self.caving.temper(creature.species);
        let second = u64::from(TICKS_PER_SECOND);
        let gone_by = |tick: u64| speed as u64 * tick / second;
        let (stride, pause) = (
            (gone_by(tick % second + 1) - gone_by(tick % second)) as i32,
            ticks(seconds),
        );
        state.timer = state.timer.saturating_sub(1);
        match creature.species {
            Species::Bat | Species::Moth => self.flit(creature, &mut state, stride),
            Species::Gator => self.waddle(creature, &mut state, stride),
            Species::Prop => self.topple(creature, &mut state, stride, pause),
            Species::Eel => self.swim(creature, &mut state, stride, pause),
            Species::Cart | Species::Staff => patrol(creature, &mut state, stride, pause),
            Species::Searchlight => {
                let beat = creature.far.x - creature.home.x;
                let row = self
                    .world
                    .layout
                    .solids
                    .floor_below(creature.home.offset(0, 8));
                let [home, far] =
                    [-beat, beat].map(|across| Point::new(creature.home.x + across, row));
                state.at.y = row;
                patrol(
                    &Creature {
                        home,
                        far,
                        node: String::new(),
                        ..*creature
                    },
                    &mut state,
                    stride,
                    pause,
                );
            }
        }
        state
    }

    fn flit(self, creature: &Creature, state: &mut CreatureState, stride: i32) {
        let head = self.body.feet.offset(0, -14);
        let is_near =
            head.is_near(creature.home, NOTICE.x, NOTICE.y) && self.world.depth(head) == 0;
        if !is_near || (state.mood == Mood::Stunned && state.timer > 0) {
            let is_home = state.approach(creature.home, stride);
            if state.timer == 0 {
                state.mood = if is_home { Mood::Resting } else { Mood::Going };
            }
            return;
        }
        let is_kept_off = match creature.species {
            Species::Bat => (state.at.x < head.x) == self.body.faces_left,
            _ => {
                let lamp = self.visit.lamp.map(|it| self.cavern().lamps[it]);
                self.body.aid == Aid::Gliding || lamp.is_some_and(|it| it.is_near(head, SHY, SHY))
            }
        };
        let before = state.at;
        if !is_kept_off {
            state.mood = Mood::Hunting;
            state.approach(head, stride);
        } else if state.at.is_near(head, SHY, SHY) {
            state.mood = Mood::Going;
            let away = if state.at.x < head.x { -SHY } else { SHY };
            state.approach(head.offset(away + away.signum(), -SHY), 2 * stride);
        } else if state.mood == Mood::Hunting {
            state.mood = Mood::Going;
        }
        let is_rock = |at| self.world.layout.solids.block(Rect::at(at, 1, 1));
        if is_rock(state.at) && !is_rock(before) {
            state.at = before;
        }
    }

    fn waddle(self, creature: &Creature, state: &mut CreatureState, stride: i32) {
        let (home, far, row) = (creature.home.x, creature.far.x, state.at.y);
        match state.mood {
            Mood::Hunting if state.timer > 0 => {
                let x = self.body.feet.x.clamp(home.min(far), home.max(far));
                state.approach(Point::new(x, row), stride);
            }
            Mood::Hunting | Mood::Going | Mood::Stunned => {
                let is_there =
                    state.approach(Point::new(state.end_of_beat(creature).x, row), stride);
                state.mood = if is_there { Mood::Resting } else { Mood::Going };
            }
            Mood::Resting => {}
        }
        let (bed, is_aground) = berth(&self.world, state.at);
        let bed = if is_aground {
            bed
        } else {
            bed - GATOR_BUOYANCY
        };
        // It clambers over whatever lies between its beds.
        let is_buried = self
            .world
            .layout
            .solids
            .block(Rect::at(state.at.offset(0, -12), 1, 1));
        state.at.y += if is_buried {
            -4
        } else {
            (bed - row).clamp(-3, 3)
        };
        state.at.y = state.at.y.max(self.world.layout.solids.bounds().top);
    }

    fn topple(self, creature: &Creature, state: &mut CreatureState, stride: i32, pause: u32) {
        let floor = self
            .world
            .layout
            .solids
            .floor_below(creature.home.offset(0, 8));
        let feet = self.body.feet;
        let is_under = (feet.x - creature.home.x).abs() < 44
            && (creature.home.y..=floor + 8).contains(&feet.y);
        match state.mood {
            Mood::Resting if is_under => state.turn(Mood::Hunting, CREAK_TICKS),
            Mood::Hunting if state.timer == 0 => state.mood = Mood::Going,
            Mood::Going if state.at.y == floor - 26 => state.turn(Mood::Stunned, pause),
            Mood::Going => _ = state.approach(Point::new(creature.home.x, floor - 26), stride),
            Mood::Stunned if state.timer == 0 => *state = CreatureState::at_home(creature),
            _ => {}
        }
    }

    fn swim(self, creature: &Creature, state: &mut CreatureState, stride: i32, pause: u32) {
        let floor = self.world.layout.solids.floor_below(state.at.offset(0, -4));
        let surface = floor - self.world.depth(Point::new(state.at.x, floor));
        let row = creature.home.y.max(surface + 5).min(floor - 3);
        if floor - surface < EEL_DEPTH {
            state.approach(Point::new(state.at.x, row), 2);
            return state.turn(Mood::Stunned, 0);
        }
        let [home, far] = [creature.home.x, creature.far.x].map(|x| Point::new(x, row));
        patrol(
            &Creature {
                home,
                far,
                node: String::new(),
                ..*creature
            },
            state,
            stride,
            pause,
        );
    }
}

fn patrol(creature: &Creature, state: &mut CreatureState, stride: i32, pause: u32) {
    match state.mood {
        Mood::Going | Mood::Hunting => {
            if state.approach(state.end_of_beat(creature), stride) {
                state.turn(
                    Mood::Resting,
                    if creature.species == Species::Staff {
                        TICKS_PER_SECOND
                    } else {
                        pause
                    },
                );
            }
        }
        _ if state.timer > 0 => {}
        Mood::Resting => (state.mood, state.is_outbound) = (Mood::Going, !state.is_outbound),
        Mood::Stunned => state.mood = Mood::Going,
    }
}

impl VisitContext<'_> {
    pub fn run_creatures(&mut self) {
        for (index, creature) in self.cavern().creatures.iter().enumerate() {
            if creature.switch & self.world.switches != 0 {
                continue;
            }
            let before = self.visit.creatures[index];
            let state = self.view().stepped(index, before, self.ticks);
            self.visit.creatures[index] = state;
            let sets_off = creature.species == Species::Cart && state.mood == Mood::Going;
            if before.mood == Mood::Resting && (state.mood == Mood::Hunting || sets_off) {
                self.tell(CaveEvent::Stirred(creature.species, state.at));
            }
        }
    }

    /// Water in flight scatters the bats and moths that it passes, and flies on.
    pub(super) fn scatter_fliers(&mut self, at: Point) {
        let is_wetted = |(_, species, state): &(usize, Species, CreatureState)| {
            matches!(species, Species::Bat | Species::Moth)
                && state.mood != Mood::Stunned
                && state.at.is_near(at, SPRAY, SPRAY)
        };
        for (index, ..) in Vec::from_iter(self.view().creatures().filter(is_wetted)) {
            self.soak(index);
        }
    }

    pub(super) fn soak(&mut self, index: usize) {
        let species = self.cavern().creatures[index].species;
        self.stun(index);
        let state = &mut self.visit.creatures[index];
        if species == Species::Gator {
            (state.mood, state.is_outbound) = (Mood::Hunting, !state.is_outbound);
        }
        let at = state.at;
        self.tell(CaveEvent::Soaked(species, at));
    }

    pub(super) fn stun(&mut self, index: usize) {
        let seconds = self
            .caving
            .temper(self.cavern().creatures[index].species)
            .seconds;
        self.visit.creatures[index].turn(Mood::Stunned, ticks(seconds));
    }
}
