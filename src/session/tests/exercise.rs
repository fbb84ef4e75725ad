//! The tabs on offer, and what a bad `controls` allows.

use super::*;
use crate::options::Panel;

fn tabs(session: &Session) -> String {
    session.can().tabs.into_iter().map(<&str>::from).collect::<Vec<_>>().join(",")
}

#[test]
fn the_tabs_follow_panels_or_else_the_controls_and_the_panel() {
    for (options, expected) in [
        ("disks=3", ""),
        ("panel=none", "recursion,moves,map,check"),
        ("panel=none&controls=none", ""),
        ("controls=hand", ""),
        ("controls=hand&panel=none", "moves"),
        ("controls=hand&panel=recursion", "recursion,moves"),
        ("controls=hand&panel=check", "moves,check"),
        ("controls=hand&panels=map", "map"),
        ("panels= Check,  moves,", "moves,check"),
        ("panels=none&panel=map", ""),
    ] {
        assert_eq!(tabs(&open(options)), expected, "{options}");
    }
}

#[test]
fn a_tab_that_is_not_on_offer_does_not_open() {
    let mut session = open("panels=moves&panel=recursion");
    assert_eq!((session.view().panel(), session.can().take_files), (Panel::None, false));
    assert_eq!(query(&mut session), "disks=3&panel=none&panels=moves");
}

#[test]
fn an_exercise_keeps_its_authors_tab_while_another_is_open_and_in_its_link() {
    let mut session = open("controls=hand&panel=check");
    assert_eq!(query(&mut session), "disks=3&controls=hand&panel=check");
    session.set_view_option(ViewOption::Panel, Some("moves")).unwrap();
    assert_eq!(tabs(&open(&query(&mut session))), "moves,check");
    session.set_view_option(ViewOption::Panel, Some("map")).unwrap();
    assert_eq!((tabs(&session).as_str(), session.view().panel()), ("moves,check", Panel::None));
}

#[test]
fn bad_controls_make_an_exercise_and_bad_panels_add_no_tab() {
    let (mut attributes, mut session, errors) = open_element("controls=hand.&panel=none&panels=moves,mapp");
    assert!(errors[0].contains("controls=\"hand.\"") && errors[1].contains("panels=\"mapp\""), "{errors:?}");
    assert_eq!(query(&mut session), "disks=3&controls=hand&panel=none");
    configure(&mut attributes, &mut session, "controls=full");
    configure(&mut attributes, &mut session, "controls=");
    assert!(!session.can().use_solver);
}
