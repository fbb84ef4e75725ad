//! Games that are replaced or cut, and wins that are looked back on.

use super::*;

const WANDERING: &str = "disks=3&played=AC.AB.CA.AB.AC.BA.BC.AC";
const WON: &str = "disks=3&played=AC.AB.CB.AC.BA.BC.AC";

fn classic(disks: u32) -> Puzzle {
    Puzzle::classic(disks).unwrap()
}

fn checked_list() -> Game {
    open("disks=2&played=AB.AC").game
}

/// The games that "Back to my game" leads to, until it is gone or they repeat.
fn games_behind(session: &Session) -> Vec<String> {
    let (mut session, mut games) = (session.clone(), Vec::new());
    while session.has_kept_game() {
        session.bring_back();
        if games.contains(&query(&mut session)) {
            break;
        }
        games.push(query(&mut session));
    }
    games
}

fn after(options: &str, change: impl FnOnce(&mut Session)) -> Vec<String> {
    let mut session = open(options);
    change(&mut session);
    games_behind(&session)
}

#[test]
fn a_replaced_game_comes_back_at_its_step() {
    let changes: [fn(&mut Session); 4] = [
        Session::reset,
        |session| session.start_puzzle(classic(3)),
        |session| session.start_puzzle(classic(4)),
        |session| session.adopt(checked_list()),
    ];
    for game in [WON, "disks=3&played=AB.AC&move=0", "disks=64&move=900&step=1&assisted=1"] {
        for change in changes {
            assert_eq!(after(game, change), [game]);
        }
    }
}

#[test]
fn a_puzzle_with_no_moves_is_kept_only_if_it_took_setting_up() {
    let four_pegs = *open("disks=4&pegs=4").game.puzzle();
    for (game, next, is_kept) in [
        ("disks=3&start=3,1/2/", classic(4), true),
        ("disks=3&rules=cyclic", classic(3), true),
        ("disks=3&pegs=4", classic(3), true),
        ("disks=3&pegs=4", four_pegs, false),
        ("disks=20", four_pegs, false),
    ] {
        assert_eq!(after(game, |session| session.start_puzzle(next)), &[game][..usize::from(is_kept)]);
    }
    assert!(after("start=3,1/2/", Session::reset).is_empty());
}

#[test]
fn a_record_that_the_solver_cuts_comes_back_with_the_help_on_it() {
    let changes: [fn(&mut Session); 4] = [
        |session| (0..3).for_each(|_| _ = session.stride(Stride::Over)),
        |session| session.go_to_call(4, 1),
        |session| _ = session.next_move(),
        Session::solve_from_here,
    ];
    for change in changes {
        let games = after(&format!("{WANDERING}.CB&move=2&assisted=1"), change);
        assert!(games.len() == 1 && games[0].starts_with(&format!("{WANDERING}.CB&move=2&")), "{games:?}");
    }
    assert_eq!(after("played=AB.AC&move=1", Session::solve_from_here), ["disks=3&played=AB.AC&move=1&assisted=1"]);
}

#[test]
fn a_move_after_an_undo_keeps_nothing_but_one_after_a_jump_does() {
    let play_again = |go_back: fn(&mut Session)| {
        after("played=AC", |session| {
            session.play(Peg::A, Peg::B).unwrap();
            go_back(session);
            session.play(Peg::C, Peg::B).unwrap();
        })
    };
    assert!(play_again(|session| _ = session.undo()).is_empty());
    assert_eq!(play_again(|session| session.seek(1).unwrap())[0], "disks=3&played=AC.AB&move=1");
}

#[test]
fn a_win_that_is_undone_and_played_over_is_kept() {
    let games = after("disks=1", |session| {
        session.play(Peg::A, Peg::C).unwrap();
        session.undo();
        session.play(Peg::A, Peg::B).unwrap();
    });
    assert_eq!(games[0], "disks=1&played=AC&move=0");
}

#[test]
fn games_that_were_only_watched_give_way_first() {
    let games = after(WANDERING, |session| {
        for disks in 4..20 {
            session.start_puzzle(classic(disks));
            session.redo();
        }
    });
    assert!(games.contains(&WANDERING.into()), "{games:?}");
}

#[test]
fn lists_and_fresh_games_never_get_in_line_before_the_players_own() {
    let games = after(WANDERING, |session| {
        session.start_puzzle(classic(4));
        session.start_puzzle(classic(5));
        session.adopt(checked_list());
        session.adopt(checked_list());
        session.reset();
        session.return_to_chosen_puzzle();
    });
    assert_eq!(games, [WANDERING]);
}

#[test]
fn going_back_again_and_again_visits_the_latest_ten_games_and_the_one_that_was_left() {
    let mut session = open("disks=1");
    for disks in 2..=13 {
        session.play(Peg::A, Peg::B).unwrap();
        session.start_puzzle(classic(disks));
    }
    session.play(Peg::A, Peg::B).unwrap();
    let expected: Vec<_> = (3..=12).rev().chain([13]).map(|disks| format!("disks={disks}&played=AB")).collect();
    assert_eq!(games_behind(&session), expected);
}

#[test]
fn no_kept_game_leads_out_of_the_hosts_new_puzzle_or_out_of_an_exercise() {
    for change in ["disks=5", "controls=hand"] {
        let (mut attributes, mut session, _) = open_element(WANDERING);
        session.start_puzzle(classic(4));
        configure(&mut attributes, &mut session, change);
        assert!(!session.has_kept_game(), "{change}");
    }
}

#[test]
fn the_hosts_new_game_is_not_undone_but_earlier_games_of_its_puzzle_stay() {
    let (mut attributes, mut session, _) = open_element(WANDERING);
    session.start_puzzle(classic(4));
    session.play(Peg::A, Peg::B).unwrap();
    configure(&mut attributes, &mut session, "disks=3");
    assert_eq!(games_behind(&session), [WANDERING]);
}

#[test]
fn a_puzzle_outlasts_a_list_that_was_checked_on_it() {
    let scrambled = open("start=3,1/2/").game;
    let games = after(WANDERING, |session| {
        session.start_puzzle(*scrambled.puzzle());
        session.adopt(scrambled.clone());
        session.start_puzzle(classic(4));
    });
    assert_eq!(games[..2], ["disks=3&start=3,1/2/", WANDERING]);
}

#[test]
fn an_unaided_win_stays_so_until_its_record_changes() {
    let mut session = open(WON);
    session.show_solution();
    session.undo();
    session.hint();
    (0..9).for_each(|_| _ = session.stride(Stride::Back));
    assert!(session.can().show_solution && !session.is_assisted() && !open(&query(&mut session)).is_assisted());
    session.seek(0).unwrap();
    session.play(Peg::A, Peg::B).unwrap();
    assert!(session.is_assisted());
    session.bring_back();
    assert_eq!(query(&mut session), format!("{WON}&move=0"));
}

#[test]
fn a_finished_autoplay_names_its_move() {
    assert_eq!(query(&mut open(&format!("{WON}&autoplay=1"))), format!("{WON}&move=7&autoplay=1"));
}

fn record(game: &Game) -> (Puzzle, Vec<Move>) {
    (*game.puzzle(), game.moves_after(0).take(game.record_len() as usize).collect())
}

proptest! {
    #![proptest_config(Config { cases: 300, rng_seed: RngSeed::Fixed(1914), failure_persistence: None, ..Config::default() })]

    #[test]
    fn no_command_loses_the_players_moves_or_puzzle(
        options in prop::sample::select(&["disks=3", "start=3//2,1&goal=B", "disks=4&pegs=4", "controls=hand"][..]),
        actions in prop::collection::vec((0..14u8, any::<u8>()), 0..20),
    ) {
        let mut session = open(options);
        let mut works = Vec::from_iter(options.contains('/').then(|| record(&session.game)));
        for (action, pick) in actions {
            let legal: Vec<_> = session.game().position().legal_moves(session.game().puzzle().rules()).collect();
            let (step, pick) = (legal[usize::from(pick) % legal.len()], usize::from(pick));
            let before = record(&session.game);
            match action {
                0..=4 => drop(session.play(step.from, step.to)),
                5 => drop(session.next_move()),
                6 => drop(session.seek(pick as u128 % (session.last_move() + 1))),
                7 => session.solve_from_here(),
                8 => session.go_to_call(pick as u128 / 8, pick % 4),
                9 => drop(session.stride([Stride::Into, Stride::Over, Stride::Out, Stride::Back][pick % 4])),
                10 => session.reset(),
                11 => session.start_puzzle(classic(2 + pick as u32 % 3)),
                12 => session.bring_back(),
                _ => session.adopt(Game::new(before.0)),
            }
            if action <= 4 && record(&session.game) != before {
                works.push(record(&session.game));
            }
            let mut searched = session.clone();
            let within_reach: Vec<_> = (0..12).map(|_| (record(&searched.game), searched.bring_back()).0).collect();
            for (puzzle, moves) in &works {
                let is_found = within_reach.iter().any(|other| other.0 == *puzzle && other.1.starts_with(moves));
                prop_assert!(is_found, "action {}", action);
            }
        }
    }
}
