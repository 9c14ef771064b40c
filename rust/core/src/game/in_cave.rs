//! A tick of a cave: its water, its switches and puzzles, its dangers and its map.

use super::{Event, Game, Milestone};
use crate::caves::{Visit, Waterlines};
use crate::event::CaveEvent;

impl Game {
    /// Sets a cave as it is on going in.
    pub(super) fn begin_visit(&mut self) {
        self.state.visit = match self.caves().current() {
            Some(_) => Visit::begin(&self.layout().cavern),
            None => Visit::default(),
        };
        self.measure_water();
        if let Some(cave) = self.caves().current() {
            // Quietly, so that nothing is heard to open on the way in.
            let events = self.events.len();
            self.follow_water(cave);
            self.measure_water();
            self.events.truncate(events);
        }
    }

    /// Keeps a saved visit if it still fits its cave, and else begins another.
    pub(super) fn resume_visit(&mut self) {
        match self.caves().current() {
            Some(_)
                if self
                    .state
                    .visit
                    .fits(self.layout(), &self.content.tuning.caving) =>
            {
                self.measure_water()
            }
            _ => self.begin_visit(),
        }
    }

    /// Everything that happens whether or not the player acts.
    pub(super) fn run_cave(&mut self, cave: usize) {
        let mut context = self.visit_context();
        context.run_water();
        context.run_decks();
        context.run_creatures();
        let before = std::mem::take(&mut self.waterlines.decks);
        self.measure_water();
        let (world, mut body) = (self.surroundings(), self.state.body);
        for (was, is) in before
            .iter()
            .zip(world.decks)
            .filter(|(was, is)| was != is && is.bounce == 0)
        {
            if is.area.left < is.area.right {
                world.carry(&mut body, was.area, is.area);
            }
        }
        self.state.body = body;
        self.follow_water(cave);
        // Nothing hits a player who is reading.
        if self.state.screen.is_none() {
            self.visit_context().run_dangers();
        }
        let (feet, mut context) = (self.state.body.feet, self.caves_context());
        let layout = &context.caves.content.cave_layouts[cave];
        context.caves.state_mut(cave).seen.look_around(layout, feet);
    }

    fn measure_water(&mut self) {
        self.waterlines = match self.caves().current() {
            Some(cave) => Waterlines::of(
                self.layout(),
                &self.state.visit,
                self.switches(),
                self.caves().wings_fallen(cave),
            ),
            None => Waterlines::default(),
        };
    }

    /// Sets the switches that water works, and solves the puzzles that wait for them.
    fn follow_water(&mut self, cave: usize) {
        let cavern = &self.content.cave_layouts[cave].cavern;
        let by_hand = self.switches() & !cavern.driven();
        let switches =
            by_hand | self.visit().switched_by_water() | self.caves().held_switches(cave);
        let is_solved = |index: &usize| {
            let puzzle = &cavern.puzzles[*index];
            puzzle.goal & !switches == 0 && !self.caves().state(cave).solved.contains(&puzzle.id)
        };
        if let Some(index) = (0..cavern.puzzles.len()).find(is_solved) {
            let id = cavern.puzzles[index].id.clone();
            self.caves_context().caves.state_mut(cave).solved.insert(id);
            self.events.push(Event::InCave(CaveEvent::Solved(index)));
            self.note_if_complete();
        }
        self.set_switches(switches | self.caves().held_switches(cave));
    }

    /// Call it when a puzzle has just been solved or a prize taken.
    pub(super) fn note_if_complete(&mut self) {
        if let Some(cave) = self
            .caves()
            .current()
            .filter(|&it| self.caves().is_complete(it))
        {
            let id = self.content.caves[cave].id.clone();
            self.events
                .push(Event::Reached(Milestone::CaveComplete(id)));
        }
    }

    pub(super) fn put_back(&mut self, puzzle: usize) {
        self.visit_context().put_back(puzzle);
        let controls = self.layout().cavern.puzzles[puzzle].controls;
        self.set_switches(self.switches() & !controls);
        self.measure_water();
    }

    /// Whether anything in an unsolved puzzle of this cave is not as it began.
    pub fn is_disturbed(&self, puzzle: usize) -> bool {
        let cavern = &self.layout().cavern;
        cavern.puzzles.get(puzzle).is_some_and(|it| {
            !self
                .caves()
                .is_spent(crate::content::level::SpotKind::Plaque(puzzle))
                && (it.controls & self.switches() != 0
                    || !self.state.visit.is_untouched(cavern, it))
        })
    }
}
