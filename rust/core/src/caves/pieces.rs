//! What each piece of a level does when it is used, and what the player is told about it.

use super::CavesMut;
use crate::content::level::{SpotKind, Switches};
use crate::content::{Reward, Treasure};
use crate::economy::Account;
use crate::event::{CaveEvent, Event, Milestone};
use crate::movement::Body;

/// What the rules of pieces work on.
pub(crate) struct Context<'a> {
    /// None on the surface, which may hold levers and tubes too.
    pub cave: Option<usize>,
    pub caves: CavesMut<'a>,
    pub account: Account<'a>,
    pub body: &'a mut Body,
    pub events: &'a mut Vec<Event>,
}

/// What a piece needs the game to do.
pub(crate) enum Request {
    Throw(Switches),
    OpenShop,
    ChooseBuild(usize),
    ShowLore(String),
    EndGame,
    EnterCave(usize),
    LeaveCave,
    Descend(usize),
    PutBack(usize),
}

impl Context<'_> {
    pub fn use_spot(&mut self, kind: SpotKind) -> Option<Request> {
        let caves = &self.caves.content.caves;
        match kind {
            SpotKind::Shop | SpotKind::Depot(_) => return Some(Request::OpenShop),
            SpotKind::Mouth(cave) => return Some(Request::EnterCave(cave)),
            SpotKind::Exit => return Some(Request::LeaveCave),
            SpotKind::Stair => return self.cave.map(Request::Descend),
            SpotKind::Loot(loot) => {
                return self.take_loot(self.cave?, &caves[self.cave?].loot[loot]);
            }
            SpotKind::Prize(prize) => {
                return self.take_loot(self.cave?, &caves[self.cave?].prizes[prize]);
            }
            SpotKind::Plaque(puzzle) => return Some(Request::PutBack(puzzle)),
            SpotKind::Bank(switch) => {
                let at = self.caves.content.layout_of(self.cave).find(kind)?;
                self.events.push(Event::InCave(CaveEvent::BankCut(at)));
                return Some(Request::Throw(switch));
            }
            SpotKind::Plot(pool) => return Some(Request::ChooseBuild(pool)),
            SpotKind::Lore(lore) => return Some(self.read_lore(self.cave?, lore)),
            SpotKind::Lever(switch) => return Some(Request::Throw(switch)),
            SpotKind::Tube(to) => {
                *self.body = Body::at(to);
                self.events.push(Event::Tubed);
            }
            SpotKind::Tank | SpotKind::Find(..) => {}
        }
        None
    }

    fn read_lore(&mut self, cave: usize, lore: usize) -> Request {
        let id = &self.caves.content.caves[cave].lore[lore];
        self.caves.state_mut(cave).lore_read.insert(id.clone());
        Request::ShowLore(id.clone())
    }

    fn take_loot(&mut self, index: usize, loot: &Treasure) -> Option<Request> {
        let cave = &self.caves.content.caves[index];
        let taken = &mut self.caves.state_mut(index).loot_collected;
        let was_looted = cave.loot.iter().all(|loot| taken.contains(&loot.id));
        taken.insert(loot.id.clone());
        let key = format!("loot.{}.{}", cave.id, loot.id);
        self.account.give(key, &loot.gives, self.events);
        if !was_looted && cave.loot.iter().all(|loot| taken.contains(&loot.id)) {
            let milestone = Milestone::CaveLooted(cave.id.clone());
            self.events.push(Event::Reached(milestone));
        }
        matches!(loot.gives, Reward::Ending(_)).then_some(Request::EndGame)
    }
}

/// The text key of the prompt for using a piece, unless no press does.
pub(crate) fn prompt_key(kind: SpotKind) -> Option<&'static str> {
    Some(match kind {
        SpotKind::Shop | SpotKind::Depot(_) => "prompt.shop",
        SpotKind::Mouth(_) => "prompt.enter",
        SpotKind::Exit => "prompt.exit",
        SpotKind::Stair => "prompt.stair",
        SpotKind::Loot(_) | SpotKind::Prize(_) => "prompt.loot",
        SpotKind::Plot(_) => "prompt.build",
        SpotKind::Lore(_) => "prompt.lore",
        SpotKind::Lever(_) => "prompt.lever",
        SpotKind::Tube(_) => "prompt.tube",
        SpotKind::Bank(_) => "prompt.dig",
        SpotKind::Plaque(_) => "prompt.put_back",
        SpotKind::Tank | SpotKind::Find(..) => return None,
    })
}
