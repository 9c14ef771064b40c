//! Steps, turns and what they run into.

use crate::content::underworks::area::{Area, Hazard, Waterway};
use crate::content::underworks::placements::ObjectKind;
use crate::content::underworks::tileset::Look;
use crate::event::{CombatEvent, Obstacle, UnderworksEvent};
use crate::geometry::grid::{Direction, Pose, Tile};
use crate::input::Input;
use crate::phrase::Phrase;
use crate::underworks::area::sight;
use crate::underworks::area::step_rules::{self, Stride, Tide};
use crate::underworks::{Button, Context, Tone, View};

impl View<'_> {
    /// Where the player stands, or stood when the step under way began.
    pub fn pose(self) -> Pose {
        self.progress.walker.pose
    }

    /// The state of the tide, which follows the game clock.
    pub fn tide(self) -> Tide {
        self.tide_in(0)
    }

    /// What the tide will be in so many ticks.
    pub fn tide_in(self, ticks: u64) -> Tide {
        let walking = &self.rules().walking;
        let phase = self.ticks.wrapping_add(ticks)
            % u64::from(walking.low_tide_ticks + walking.high_tide_ticks);
        if phase < u64::from(walking.low_tide_ticks) {
            Tide::Low
        } else {
            Tide::High
        }
    }

    /// Where a step from here would end, as far as walls, mechanisms and water go.
    fn stride_towards(self, area: &Area, direction: Direction) -> Result<Stride, Obstacle> {
        step_rules::step(
            area,
            &self.mechanisms(),
            self.pose().tile,
            direction,
            self.tide(),
        )
    }

    pub(crate) fn is_in(self, area: &Area) -> bool {
        self.area().is_some_and(|here| here.id == area.id)
    }

    /// The tiles that the player can see now.
    pub fn tiles_in_sight(self) -> Vec<Tile> {
        let radius = self.rules().walking.sight_tiles + self.sight_bonus();
        self.area().map_or_else(Vec::new, |area| {
            sight::visible(area, self.pose().tile, radius, |tile| {
                self.has_shut_door(tile)
            })
        })
    }
}

impl Context<'_> {
    /// One tick below ground. `before` is what was held in the last one.
    pub(crate) fn tick(&mut self, input: Input, before: Input) {
        let Some(area) = &self.area.clone() else {
            return;
        };
        if self.screen.is_some() || self.tick_interaction(input, before) {
            return;
        }
        self.run_down_tool();
        self.run_cistern();
        self.run_clock(&area.id);
        self.progress.walker.listen(input, before);
        let left = self.progress.walker.advance();
        if let Some(from) = left
            .map(|pose| pose.tile)
            .filter(|&from| from != self.view().pose().tile)
        {
            self.finish_step(area, from, self.view().pose().tile);
        }
        if self.view().is_in(area)
            && self.screen.is_none()
            && self.view().interaction().is_none()
            && self.progress.walker.motion.is_none()
        {
            self.start_move(area, input, left.is_some());
        }
    }

    fn start_move(&mut self, area: &Area, input: Input, has_just_moved: bool) {
        if self.sweep_along(area) {
            return;
        }
        let walking = self.view().rules().walking;
        let player = &mut self.progress.walker;
        let pressed = player.queued.take();
        let Some(action) = pressed.or(player.repeated(input, walking.repeat_delay_ticks)) else {
            return;
        };
        let facing = player.pose.facing;
        let direction = match action {
            Button::Use => {
                let outcome = self.use_ahead();
                return self.tell_if_refused(outcome);
            }
            Button::TurnLeft => return self.turn(facing.left()),
            Button::TurnRight => return self.turn(facing.right()),
            Button::Forward => facing,
            Button::Back => facing.opposite(),
            Button::StrafeLeft => facing.left(),
            Button::StrafeRight => facing.right(),
        };
        if self.stop_in_cistern(area, direction, pressed.is_some() || has_just_moved) {
            return;
        }
        if self.stop_at_occupant(area, direction, pressed.is_some() || has_just_moved) {
            return;
        }
        match self.try_step(area, direction, facing, self.view().step_ticks()) {
            Ok(()) => self.note(
                Tone::Movement,
                Phrase::new(format!("log.moved.{}", direction.id())),
            ),
            // Leaning on a wall is one bump, not one a tick.
            Err(obstacle) if pressed.is_some() || has_just_moved => self.bump(obstacle),
            Err(_) => {}
        }
    }

    fn turn(&mut self, facing: Direction) {
        let (to, ticks) = (
            Pose {
                facing,
                ..self.view().pose()
            },
            self.view().rules().walking.turn_ticks,
        );
        self.progress.walker.begin(to, ticks);
        self.note(
            Tone::Movement,
            Phrase::new(format!("log.turned.{}", facing.id())),
        );
    }

    /// Lets moving water carry the player, and says whether it has.
    fn sweep_along(&mut self, area: &Area) -> bool {
        let Pose { tile, facing } = self.view().pose();
        let Some(flow) = step_rules::sweep(area, tile, self.view().tide()) else {
            return false;
        };
        let (facing, key) = match area.square(tile).water {
            Some(Waterway::Current(_)) => (flow, "log.swept"),
            _ => (facing, "log.washed_back"),
        };
        let is_swept = self
            .try_step(area, flow, facing, self.view().rules().walking.swept_ticks)
            .is_ok();
        if is_swept {
            self.note_once(Tone::Plain, Phrase::new(key));
        }
        is_swept
    }

    /// Begins a step that takes `ticks` for each tile crossed and ends looking towards `facing`.
    fn try_step(
        &mut self,
        area: &Area,
        direction: Direction,
        facing: Direction,
        ticks: u32,
    ) -> Result<(), Obstacle> {
        let stride = self.view().stride_towards(area, direction)?;
        let length = stride.from.distance(stride.to);
        self.progress
            .walker
            .begin(Pose::new(stride.to, facing), ticks * length);
        let end = area.square(stride.to);
        let is_wading = (self.view().tank()).is_some_and(|it| it.depth(stride.to) == 1.0);
        self.emit(UnderworksEvent::Stepped {
            wet: end.water.is_some() || end.terrain.look == Look::Puddle || is_wading,
        });
        if area.square(stride.from.step(direction)).hazard.is_some() && length > 1 {
            self.emit(UnderworksEvent::DoorSwung);
        }
        Ok(())
    }

    pub(crate) fn bump(&mut self, obstacle: Obstacle) {
        if let Obstacle::Lock(lock) = obstacle
            && let Some(key) = self.progress.spend_key()
        {
            self.change_mechanisms(|mechanisms| mechanisms.unlocked[usize::from(lock)] = true);
            self.note(
                Tone::Success,
                Phrase::new("log.unlocked").with_phrase("item", key.name()),
            );
            return self.emit(UnderworksEvent::Unlocked);
        }
        let tone = if obstacle == Obstacle::Wall {
            Tone::Movement
        } else {
            Tone::Danger
        };
        self.note_once(tone, Phrase::new(format!("log.blocked.{}", obstacle.id())));
        self.emit(UnderworksEvent::Bumped(obstacle));
    }

    /// Everything that happens on reaching a tile by a step, as opposed to arriving by a portal.
    fn finish_step(&mut self, area: &Area, from: Tile, to: Tile) {
        let (gate_steps, before) = (
            self.view().rules().walking.gate_steps,
            self.view().mechanisms(),
        );
        self.change_mechanisms(|mechanisms| mechanisms.count_step(area, to, gate_steps));
        let after = self.view().mechanisms();
        if before
            .gates
            .iter()
            .zip(after.gates)
            .any(|(&was, now)| was > 0 && now == 0)
        {
            self.note(Tone::Plain, Phrase::new("log.gate_shut"));
            self.emit(UnderworksEvent::GateShut);
        }
        if let Some(Hazard::Plate { .. }) = area.square(to).hazard {
            self.note(
                Tone::Discovery,
                Phrase::new("log.plate").with("steps", gate_steps),
            );
            self.emit(UnderworksEvent::PlatePressed);
        }
        let landing = step_rules::landing(area, to);
        if landing != to {
            self.place_player(area.facing_out(landing));
            self.note(Tone::Discovery, Phrase::new("log.whirlpool"));
            self.emit(UnderworksEvent::Whisked);
        }
        self.look_around();
        self.meet_occupants(from, to);
        // A tile's event may have teleported the player.
        if self.view().is_in(area) {
            self.pick_up_at(to);
            self.enter_portal_at(area, to);
        }
    }

    /// Puts what is in sight on the map.
    pub(crate) fn look_around(&mut self) {
        self.add_to_map(self.view().tiles_in_sight());
    }

    /// Stops a step at a shut door, a solid thing or an enemy, and returns whether it did. Only a
    /// `fresh` step is worth a line in the log.
    fn stop_at_occupant(&mut self, area: &Area, direction: Direction, fresh: bool) -> bool {
        let stride = self.view().stride_towards(area, direction);
        stride.into_iter().flat_map(Stride::tiles).any(|tile| {
            let obstructed = self.view().is_obstructed(tile);
            if obstructed && fresh {
                self.bump_object(tile);
            }
            obstructed || self.engage_at(tile)
        })
    }

    /// What follows a finished step.
    fn meet_occupants(&mut self, from: Tile, to: Tile) {
        let content = self.content;
        let damage = self.rpg_mut().hero.stride(&content.underworks.almanac.hero);
        if damage > 0 {
            self.narrate(CombatEvent::HeroHurt { by: None, damage });
        }
        let passed: Vec<Tile> = walked_tiles(from, to).collect();
        let lying = passed
            .iter()
            .filter_map(|&tile| self.view().present_object(tile));
        let items: Vec<_> = lying
            .filter(|o| matches!(o.kind, ObjectKind::Item(_)))
            .cloned()
            .collect();
        for item in items {
            let outcome = self.use_object(&item);
            self.tell_if_refused(outcome);
        }
        if self.run_tile_events(from, &passed) {
            self.spring_zones(&passed);
        }
        if self.view().interaction().is_none() {
            self.feel_for_draughts(from);
            self.read_chalk();
            self.step_hunters();
        }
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
