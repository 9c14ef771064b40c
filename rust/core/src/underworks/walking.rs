//! Steps, turns and what they run into.

use super::area::{Area, Hazard, Waterway};
use super::grid::{Direction, Pose, Tile};
use super::messages::{Happening, Tone};
use super::passage::{self, Obstacle, Stride, Tide};
use super::sight;
use super::tileset::Look;
use super::walker::Move;
use crate::game::Game;
use crate::input::Input;
use crate::phrase::Phrase;

impl Game {
    /// One tick below ground. `before` is what was held in the last one.
    pub(crate) fn tick_underworks(&mut self, area: &Area, input: Input, before: Input) {
        if self.state.screen.is_some() || self.tick_dwellers(input, before) {
            return;
        }
        self.run_down_tool();
        if let Some(record) = self.record_mut().filter(|record| !record.done) {
            record.ticks_taken = record.ticks_taken.saturating_add(1);
        }
        self.state.underworks.walker.listen(input, before);
        let left = self.state.underworks.walker.advance();
        if let Some(from) = left
            .map(|pose| pose.tile)
            .filter(|&from| from != self.pose().tile)
        {
            self.finish_step(area, from, self.pose().tile);
        }
        if self.is_in(area)
            && self.state.screen.is_none()
            && self.dwellers().scene.is_none()
            && self.state.underworks.walker.motion.is_none()
        {
            self.start_move(area, input, left.is_some());
        }
    }

    /// Where the player stands, or stood when the step under way began.
    pub fn pose(&self) -> Pose {
        self.state.underworks.walker.pose
    }

    /// The state of the tide, which follows the game clock.
    pub fn tide(&self) -> Tide {
        self.tide_in(0)
    }

    /// What the tide will be in so many ticks.
    pub fn tide_in(&self, ticks: u64) -> Tide {
        let walking = &self.rules().walking;
        let phase = self.state.ticks.wrapping_add(ticks)
            % u64::from(walking.low_tide_ticks + walking.high_tide_ticks);
        if phase < u64::from(walking.low_tide_ticks) {
            Tide::Low
        } else {
            Tide::High
        }
    }

    fn start_move(&mut self, area: &Area, input: Input, has_just_moved: bool) {
        if self.sweep_along(area) {
            return;
        }
        let walking = self.rules().walking;
        let walker = &mut self.state.underworks.walker;
        let pressed = walker.queued.take();
        let Some(action) = pressed.or(walker.repeated(input, walking.repeat_delay_ticks)) else {
            return;
        };
        let facing = walker.pose.facing;
        let direction = match action {
            Move::Use => return self.use_ahead(),
            Move::TurnLeft => return self.turn(facing.left()),
            Move::TurnRight => return self.turn(facing.right()),
            Move::Forward => facing,
            Move::Back => facing.opposite(),
            Move::StrafeLeft => facing.left(),
            Move::StrafeRight => facing.right(),
        };
        if self.stop_at_dweller(area, direction, pressed.is_some() || has_just_moved) {
            return;
        }
        match self.try_step(area, direction, facing, self.step_ticks()) {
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
                ..self.pose()
            },
            self.rules().walking.turn_ticks,
        );
        self.state.underworks.walker.begin(to, ticks);
        self.note(
            Tone::Movement,
            Phrase::new(format!("log.turned.{}", facing.id())),
        );
    }

    /// Lets moving water carry the player, and says whether it has.
    fn sweep_along(&mut self, area: &Area) -> bool {
        let Pose { tile, facing } = self.pose();
        let Some(flow) = passage::sweep(area, tile, self.tide()) else {
            return false;
        };
        let (facing, key) = match area.square(tile).water {
            Some(Waterway::Current(_)) => (flow, "log.swept"),
            _ => (facing, "log.washed_back"),
        };
        let is_swept = self
            .try_step(area, flow, facing, self.rules().walking.swept_ticks)
            .is_ok();
        if is_swept {
            self.note_once(Tone::Plain, Phrase::new(key));
        }
        is_swept
    }

    /// Where a step from here would end, as far as walls, mechanisms and water go.
    pub(super) fn stride_towards(
        &self,
        area: &Area,
        direction: Direction,
    ) -> Result<Stride, Obstacle> {
        passage::step(
            area,
            &self.mechanisms(),
            self.pose().tile,
            direction,
            self.tide(),
        )
    }

    /// Begins a step that takes `ticks` for each tile crossed and ends looking towards `facing`.
    fn try_step(
        &mut self,
        area: &Area,
        direction: Direction,
        facing: Direction,
        ticks: u32,
    ) -> Result<(), Obstacle> {
        let stride = self.stride_towards(area, direction)?;
        let length = stride.from.distance(stride.to);
        self.state
            .underworks
            .walker
            .begin(Pose::new(stride.to, facing), ticks * length);
        let end = area.square(stride.to);
        self.report(Happening::Stepped {
            wet: end.water.is_some() || end.terrain.look == Look::Puddle,
        });
        if area.square(stride.from.step(direction)).hazard.is_some() && length > 1 {
            self.report(Happening::DoorSwung);
        }
        Ok(())
    }

    pub(super) fn bump(&mut self, obstacle: Obstacle) {
        if let Obstacle::Lock(lock) = obstacle
            && let Some(key) = self.state.underworks.spend_key()
        {
            self.change_mechanisms(|mechanisms| mechanisms.unlocked[usize::from(lock)] = true);
            self.note(
                Tone::Success,
                Phrase::new("log.unlocked").with_phrase("item", key.name()),
            );
            return self.report(Happening::Unlocked);
        }
        let tone = if obstacle == Obstacle::Wall {
            Tone::Movement
        } else {
            Tone::Danger
        };
        self.note_once(tone, Phrase::new(format!("log.blocked.{}", obstacle.id())));
        self.report(Happening::Bumped(obstacle));
    }

    /// Everything that happens on reaching a tile by a step, as opposed to arriving by a portal.
    fn finish_step(&mut self, area: &Area, from: Tile, to: Tile) {
        let (gate_steps, before) = (self.rules().walking.gate_steps, self.mechanisms());
        self.change_mechanisms(|mechanisms| mechanisms.count_step(area, to, gate_steps));
        let after = self.mechanisms();
        if before
            .gates
            .iter()
            .zip(after.gates)
            .any(|(&was, now)| was > 0 && now == 0)
        {
            self.note(Tone::Plain, Phrase::new("log.gate_shut"));
            self.report(Happening::GateShut);
        }
        if let Some(Hazard::Plate { .. }) = area.square(to).hazard {
            self.note(
                Tone::Discovery,
                Phrase::new("log.plate").with("steps", gate_steps),
            );
            self.report(Happening::PlatePressed);
        }
        let landing = passage::landing(area, to);
        if landing != to {
            self.place_walker(area.facing_out(landing));
            self.note(Tone::Discovery, Phrase::new("log.whirlpool"));
            self.report(Happening::Whisked);
        }
        self.look_around();
        self.meet_dwellers(from, to);
        // A tile's event may have teleported the player.
        if self.is_in(area) {
            self.pick_up_at(area, to);
            self.enter_portal_at(area, to);
        }
    }

    fn is_in(&self, area: &Area) -> bool {
        self.area().is_some_and(|here| here.id == area.id)
    }

    /// The tiles that the player can see now.
    pub fn tiles_in_sight(&self) -> Vec<Tile> {
        let radius = self.rules().walking.sight_tiles + self.sight_bonus();
        self.area().map_or_else(Vec::new, |area| {
            sight::visible(area, self.pose().tile, radius, |tile| {
                self.has_shut_door(tile)
            })
        })
    }

    /// Puts what is in sight on the map.
    pub(crate) fn look_around(&mut self) {
        self.add_to_map(self.tiles_in_sight());
    }
}
