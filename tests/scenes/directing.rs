//! Directed dialogue, and the actions that hand an agent to the host, in scene files.

use mingle::AgentStatus;

use crate::refusals::assert_refused;
use crate::support::Show;

/// ada, bo and cy in the group `g`. The arguments are more fields for cy, the group and the scene.
fn trio(cy: &str, group: &str, scene: &str) -> String {
    format!(
        r#"(duration: 40, {scene}
        agents: [(name: "ada", at: (0.8, 0)), (name: "bo", at: (-0.4, 0.7)), (name: "cy", {cy})],
        groups: [(name: "g", at: (0, 0), members: ["ada", "bo", "cy"], {group})])"#
    )
}

const AT_THE_RING: &str = "at: (-0.4, -0.7)";
const LINES: &str = r#"dialogue: (lines: [
    (speaker: "bo", addressee: "ada", seconds: 3), (speaker: "bo", seconds: 3, pause: 2),
    (speaker: "cy", seconds: 3), (speaker: "ada", seconds: 3),
])"#;
const CAST: [(u32, &str); 4] = [(0, "bo"), (1, "bo"), (2, "cy"), (3, "ada")];

fn lines<'a>(show: &'a Show, event: &str) -> Vec<(u32, &'a str)> {
    let records = show.events(event).into_iter();
    records.map(|it| (it.line.unwrap(), it.agent.as_deref().unwrap())).collect()
}

fn times(show: &Show, event: &str) -> Vec<f64> {
    show.events(event).iter().map(|it| it.t).collect()
}

#[test]
fn lines_go_to_the_speakers_that_they_name() {
    for seed in 0..4 {
        let show = Show::played(trio(AT_THE_RING, LINES, &format!("seed: {seed},")));
        assert_eq!(lines(&show, "line_finished"), CAST);
        let silence = times(&show, "line_started")[2] - times(&show, "line_finished")[1];
        assert!((2.1..2.4).contains(&silence), "{silence}");
    }
}

#[test]
fn a_speaker_who_enters_late_is_waited_for() {
    let mut show = Show::open(trio("at: (0, -20), enter: 4", LINES, ""));
    while show.events("line_started").len() < 3 {
        assert!(!show.player.is_finished());
        show.tick();
    }
    assert!(show.agent("cy").unwrap().position.length() < 2.5);
    assert_eq!(lines(show.play_until(40.0), "line_finished"), CAST);
}

#[test]
#[rustfmt::skip]
fn an_unknown_speaker_is_refused_by_name() {
    assert_refused(&[
        (r#"(agents: [(name: "ada", at: (1, 0))], groups: [(name: "g", at: (0, 0), dialogue: (lines: [(speaker: →"adda")]))])"#, r#"no agent is named "adda"; did you mean "ada"?"#),
        (r#"(groups: [(name: "g", at: (0, 0))], script: [(t: 1, action: SetDialogue(group: "g", dialogue: (lines: [(addressee: →"bo")])))])"#, r#"named "bo""#),
    ]);
}

#[test]
fn a_pause_cuts_a_line_off_and_resuming_starts_it_again() {
    let script = r#"script: [
        (t: 5, action: PauseDialogue(group: "g")), (t: 12, action: ResumeDialogue(group: "g"))],"#;
    let show = Show::played(trio(AT_THE_RING, LINES, script));
    assert_eq!(lines(&show, "line_interrupted"), [CAST[1]]);
    assert_eq!(lines(&show, "line_finished"), CAST);
    assert_eq!(
        [times(&show, "dialogue_paused"), times(&show, "dialogue_resumed")],
        [[5.0], [12.0]]
    );
    let again = times(&show, "line_started")[2];
    assert!((12.5..12.8).contains(&again), "{again}");
}

#[test]
fn a_user_who_turns_back_rejoins_only_with_rejoin_seconds() {
    let user = r#"users: [(name: "you", path: [
        (t: 0, at: (6, 0), facing: 180), (t: 4, at: (1.5, 0)), (t: 8, at: (1.5, 0)),
        (t: 8, at: (3, 0), facing: 0), (t: 10, at: (3, 0)), (t: 10, at: (1.5, 0), facing: 180)])],"#;
    let states = |show: &Show| -> Vec<_> {
        show.events("user_state").iter().map(|it| it.state.unwrap()).collect()
    };
    let [plain, lenient] =
        ["", "rejoin_seconds: 2"].map(|setting| Show::played(trio(AT_THE_RING, setting, user)));
    assert_eq!(states(&plain), ["gazing", "in_group", "leaving"]);
    assert_eq!(states(&lenient), ["gazing", "in_group", "leaving", "in_group"]);
    let rejoined = times(&lenient, "user_state")[3];
    assert!((11.9..12.3).contains(&rejoined), "{rejoined}");
}

#[test]
fn control_passes_to_the_host_and_back_in_mid_walk() {
    let mut show = Show::open(
        r#"(agents: [(name: "a", at: (0, 0), goal: GoTo(to: (15, 0)))], script: [
            (t: 3, action: SetControl(agent: "a", control: Host)),
            (t: 6, action: SetControl(agent: "a", control: Mingle))])"#,
    );
    // A tick that bypasses the player moves only the bodies that Mingle controls.
    for (time, is_hosted) in [(2.0, false), (4.0, true), (7.0, false)] {
        let before = show.play_until(time).agent("a").unwrap().position;
        assert!((1.2 * (time - 1.0)..1.3 * time).contains(&before.x), "{before} at {time} s");
        show.player.world_mut().tick().unwrap();
        assert_eq!(show.agent("a").unwrap().position == before, is_hosted);
    }
    assert_eq!(show.play_until(20.0).agent("a").unwrap().status, AgentStatus::Arrived);
}

#[test]
fn the_host_is_asked_for_routes_only_while_it_has_the_routing() {
    let show = Show::played(
        r#"(agents: [(name: "a", at: (0, 0))], script: [
            (t: 1, action: SetRouting(agent: "a", routing: Host)),
            (t: 2, action: SetGoal(agent: "a", goal: GoTo(to: (5, 0)))),
            (t: 10, action: SetRouting(agent: "a", routing: Mingle)),
            (t: 11, action: SetGoal(agent: "a", goal: GoTo(to: (5, 5))))])"#,
    );
    let wanted: Vec<_> = show.events("route_wanted").iter().map(|it| it.to).collect();
    assert_eq!((wanted, show.events("arrived").len()), (vec![Some([5.0, 0.0, 0.0])], 2));
}
