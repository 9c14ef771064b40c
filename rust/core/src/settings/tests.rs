use std::fs;
use std::sync::Arc;

use proptest::prelude::*;

use super::*;
use crate::content::{Content, Files, Technique};
use crate::event::Event;
use crate::game::{Command, Game};
use crate::input::Input;

/// Its buttons are the capital letters. Each action has one, in order, but jump shares with forward.
struct Letters;

impl Hardware for Letters {
    fn defaults(&self, _device: Device) -> Bindings {
        Bindings::from_fn(|wanted| {
            let mut letters = InputAction::ALL.into_iter().zip('A'..);
            let (_, letter) = letters.find(|&(action, _)| action == wanted).unwrap();
            vec![if letter == 'J' { 'C' } else { letter }.to_string()]
        })
    }

    fn spelling(&self, _device: Device, name: &str) -> Option<String> {
        (name.len() == 1).then(|| name.to_uppercase())
    }
}

fn action(id: &str) -> InputAction {
    InputAction::ALL.into_iter().find(|it| it.id == id).unwrap()
}

fn slot(id: &str, index: usize) -> Slot {
    let action = action(id);
    Slot { action, index }
}

fn defaults() -> Bindings {
    Letters.defaults(Device::Keys)
}

#[test]
fn a_chosen_language_is_kept_with_the_settings() {
    let folder = tempfile::tempdir().unwrap();
    for language in [Some("pt_BR".to_owned()), None] {
        let mut file = SettingsFile::in_folder(folder.path());
        file.language = language.clone();
        file.save(&Settings::default()).unwrap();
        let mut file = SettingsFile::in_folder(folder.path());
        assert_eq!(file.load(&Letters), Ok(Settings::default()));
        assert_eq!(file.language, language);
    }
}

#[test]
fn a_taken_button_is_swapped_and_its_owners_are_named() {
    let rebound = defaults().rebind(slot("use", 0), "C").unwrap();
    assert_eq!(rebound.rivals, [action("jump"), action("step_forward")]);
    assert_eq!(rebound.bindings.of(action("use")), ["C"]);
    assert_eq!(rebound.bindings.of(action("jump")), ["E"]);
    assert_eq!(rebound.bindings.of(action("step_forward")), ["E"]);
}

#[test]
fn actions_of_different_layers_may_share_a_button() {
    let rebound = defaults().rebind(slot("map", 1), "G").unwrap();
    assert_eq!(rebound.rivals, []);
    assert_eq!(rebound.bindings.of(action("call_shop")), ["G"]);
    assert_eq!(rebound.bindings.changes_from(&defaults()).0.len(), 1);
}

#[test]
fn no_action_loses_its_last_button() {
    let stranded = Stranded(action("pause"));
    assert_eq!(defaults().rebind(slot("use", 1), "I"), Err(stranded));
    assert_eq!(defaults().clear(slot("pause", 0)), Err(stranded));
    assert!(defaults().clear(slot("slot_1", 0)).is_ok());
}

proptest! {
    #[test]
    fn whatever_is_rebound_can_be_read_back(
        changes in prop::collection::vec((0..Action::ALL.len(), 0..SLOTS, prop::option::of("[A-R]")), 0..60)
    ) {
        let mut bindings = defaults();
        for (action, index, button) in changes {
            let slot = Slot { action: InputAction::ALL[action], index };
            let changed = match button {
                Some(button) => bindings.rebind(slot, &button).map(|rebound| rebound.bindings),
                None => bindings.clear(slot),
            };
            bindings = changed.unwrap_or(bindings);
        }
        let settings = Settings { keys: bindings.changes_from(&defaults()), ..Settings::default() };
        let bytes = serde_json::to_vec(&settings).unwrap();
        prop_assert_eq!(Settings::from_bytes(&bytes, &Letters), Ok(settings));
    }
}

#[test]
fn every_setting_survives_the_file_at_both_ends_of_its_range() {
    let folder = tempfile::tempdir().unwrap();
    let mut file = SettingsFile::in_folder(&folder.path().join("new"));
    assert_eq!(file.load(&Letters), Ok(Settings::default()));
    for setting in Setting::ALL {
        for (asked, got) in [(0, setting.range.start()), (999, setting.range.end())] {
            let mut settings = Settings::default();
            setting.set(&mut settings, asked);
            file.save(&settings).unwrap();
            assert_eq!(setting.get(&file.load(&Letters).unwrap()), *got);
        }
    }
}

#[test]
fn a_file_written_by_hand_may_be_short_and_loosely_spelled() {
    let bytes = b"\xef\xbb\xbf{\"brightness\": 150.0,\r\n\"keys\": {\"use\": [\" z\"]}}";
    let settings = Settings::from_bytes(bytes, &Letters).unwrap();
    assert_eq!((settings.light_gain(), settings.vsync), (1.5, true));
    assert_eq!(settings.keys.of(action("use")), ["Z"]);
}

#[test]
fn a_file_that_gave_away_the_handle_button_opens_whole_and_handle_gets_another() {
    let handle = action("handle");
    assert_eq!(defaults().of(handle), ["Z"]);
    let bytes = br#"{"keys": {"jump": ["Z", "Q"]}, "pad": {"map": ["Z"]}}"#;
    let settings = Settings::from_bytes(bytes, &Letters).unwrap();
    assert_eq!(settings.keys.of(action("jump")), ["Z", "Q"]);
    assert_eq!(settings.keys.of(handle), ["C"]);
    assert_eq!(defaults().with(&settings.pad).of(handle), ["Z"]);
    let written = serde_json::to_vec(&settings).unwrap();
    assert_eq!(Settings::from_bytes(&written, &Letters), Ok(settings));
}

#[test]
fn a_damaged_file_is_explained_and_kept_byte_for_byte() {
    let folder = tempfile::tempdir().unwrap();
    let cases = [
        ("", "empty"),
        ("[5]", "must hold an object"),
        ("{\"vsync\": tr", "line 1"),
        ("{\"vsync\": 3}", "vsync"),
        ("{\"volume\": 3}", "volume"),
        ("{\"brightness\": 0}", "brightness: must be from 50 to 250"),
        (r#"{"keys": {"fly": ["Z"]}}"#, "keys.fly: there is no such"),
        (r#"{"keys": {"use": ["Zed"]}}"#, "no button \"Zed\""),
        (r#"{"keys": {"use": ["Z", "z"]}}"#, "twice"),
        (r#"{"language": 3}"#, "language: "),
        (r#"{"pad": {"use": []}}"#, "pad.use: must list"),
        (r#"{"pad": {"use": ["I"]}}"#, "\"I\" is also pause"),
    ];
    for (number, (text, cause)) in (1..).zip(cases) {
        fs::write(folder.path().join("settings.json"), text).unwrap();
        let mut file = SettingsFile::in_folder(folder.path());
        let notice = file.load(&Letters).unwrap_err();
        let notice = notice.render(&|_| "{cause} {file}".to_owned());
        let kept = format!("settings.damaged-{number}.json");
        assert!(
            notice.contains(cause) && notice.ends_with(&kept),
            "{notice}"
        );
        file.save(&Settings::default()).unwrap();
        assert_eq!(fs::read_to_string(folder.path().join(kept)).unwrap(), text);
    }
}

#[test]
fn a_wrong_field_costs_only_itself_and_is_named() {
    let folder = tempfile::tempdir().unwrap();
    let text = r#"{"music_volume": 40, "vsync": "no", "brightness": 9, "pad": {"use": ["I"], "pause": ["E"]},
        "keys": {"map": ["Z"], "pack": ["E"], "jump": 5}}"#;
    fs::write(folder.path().join("settings.json"), text).unwrap();
    let good =
        br#"{"music_volume": 40, "pad": {"use": ["I"], "pause": ["E"]}, "keys": {"map": ["Z"]}}"#;
    for _launch in 0..2 {
        let (settings, notice) = SettingsFile::in_folder(folder.path()).open(&Letters);
        assert_eq!(Ok(settings), Settings::from_bytes(good, &Letters));
        let notice = notice.unwrap().render(&|_| "{cause} {file}".to_owned());
        for named in [
            "vsync:",
            "brightness:",
            "keys.pack:",
            "keys.jump:",
            "damaged-1",
        ] {
            assert!(notice.contains(named), "{notice}");
        }
    }
}

#[cfg(unix)]
#[test]
fn a_file_that_is_a_link_is_written_through() {
    for before in [Some("{}"), Some("mud"), None] {
        let [folder, dotfiles] = [(); 2].map(|()| tempfile::tempdir().unwrap());
        let (link, target) = (
            folder.path().join("settings.json"),
            dotfiles.path().join("mine"),
        );
        before.iter().for_each(|it| fs::write(&target, it).unwrap());
        std::os::unix::fs::symlink(&target, &link).unwrap();
        let mut file = SettingsFile::in_folder(folder.path());
        let (mut settings, _) = file.open(&Letters);
        settings.captions = true;
        file.save(&settings).unwrap();
        assert!(link.is_symlink());
        assert_eq!(
            Settings::from_bytes(&fs::read(target).unwrap(), &Letters),
            Ok(settings)
        );
        let kept = fs::read_to_string(link.with_extension("damaged-1.json")).ok();
        assert_eq!(kept.as_deref(), before.filter(|text| *text == "mud"));
    }
}

#[test]
fn a_file_that_cannot_be_written_gives_a_notice() {
    let not_a_folder = tempfile::NamedTempFile::new().unwrap();
    let saved = SettingsFile::in_folder(not_a_folder.path()).save(&Settings::default());
    assert_eq!(saved.unwrap_err().key, "settings.not_saved");
}

/// A player who has chosen to toggle, afloat in the first pool.
struct Toggler {
    game: Game,
    latch: ScoopLatch,
}

impl Toggler {
    fn with(technique: Technique) -> Self {
        let (files, path) = (Files::built_in(), crate::content::POOLS);
        let mut pools: serde_json::Value = files.json(path).unwrap();
        // The last tools would empty the first pool in one gulp.
        pools[0]["gallons"] = 1e9.into();
        let content = Arc::new(Content::load(&files.with(path, pools.to_string())).unwrap());
        let mut state = Game::new(content.clone(), "latch").state().clone();
        let tool = content.tools.iter().find(|it| it.technique == technique);
        state.tool = tool.unwrap().id.clone();
        for tool in &content.tools {
            state.levels.insert(tool.id.clone(), 1);
        }
        let mut game = Game::resume(content, state).unwrap();
        game.state_mut().body.feet = game.surface().bubbles(0);
        let latch = ScoopLatch::default();
        Self { game, latch }
    }

    /// Plays some ticks, and says whether the game saw the button held in the last.
    fn play(&mut self, down: bool, ticks: u32) -> bool {
        for _ in 0..ticks {
            let act = self.latch.held(&self.game, down);
            self.game.tick(Input {
                act,
                ..Input::default()
            });
        }
        self.game.state().held.act
    }
}

#[test]
fn one_press_holds_a_tool_and_the_next_lets_go_at_once() {
    use Technique::*;
    for technique in [Steady, Heave, Dive, Trawl, Balance, Aim, Boil] {
        let mut player = Toggler::with(technique);
        player.play(true, 3);
        assert!(player.play(false, 10), "{technique:?}");
        assert!(!player.play(true, 1), "{technique:?}");
        assert!(!player.play(true, 5), "{technique:?}");
        assert!(!player.play(false, 5), "{technique:?}");
    }
}

#[test]
fn the_stirrup_pump_takes_each_press_as_a_beat() {
    let mut player = Toggler::with(Technique::Rhythm);
    assert!(player.play(true, 1));
    assert!(!player.play(false, 1));
}

#[test]
fn the_latch_lets_go_when_there_is_nothing_more_to_do() {
    let mut player = Toggler::with(Technique::Steady);
    player.play(true, 1);
    assert!(!player.play(false, 3600));
    assert!(player.game.surface().is_full());

    let mut player = Toggler::with(Technique::Steady);
    player.play(true, 1);
    player.game.apply(Command::NextTool).unwrap();
    assert!(!player.play(false, 1));
}

#[test]
fn the_boiler_is_left_to_blow_at_most_once() {
    let mut player = Toggler::with(Technique::Boil);
    player.play(true, 1);
    player.game.state_mut().stroke.needle = 0.999;
    assert!(!player.play(false, 2));
    assert!(player.game.drain_events().contains(&Event::Overheated));
}

#[test]
fn the_press_that_closes_a_menu_does_not_start_scooping() {
    let mut player = Toggler::with(Technique::Steady);
    player
        .game
        .apply(crate::game::Command::AwaitRelease)
        .unwrap();
    player.play(true, 3);
    assert!(!player.play(false, 1));
}
