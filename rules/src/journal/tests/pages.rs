//! Sessions and people: writing, finding, merging and taking back.

use super::party::{Party, TODAY, labelled};
use crate::campaign::testing::command;
use crate::campaign::{Command, Game, JournalVerb, Transcript};
use crate::sheet::{Day, Icon, Mention, Side};

#[test]
fn a_date_is_a_day_of_the_calendar() {
    assert_eq!(Day::read("2026-11-28").unwrap().in_words(), "Saturday 28 November 2026");
    assert_eq!(Day::read("2028-2-29").unwrap().in_words(), "Tuesday 29 February 2028");
    assert!(
        ["2026-02-29", "28/11/2026", "", "2026-13-01"].iter().all(|text| Day::read(text).is_err())
    );
}

#[test]
fn a_recap_past_its_limit_is_refused() {
    let mut party = Party::new(Game::ALL[0]);
    let page = party.opens(&format!("new-session {TODAY} notes={}", "a".repeat(20_000)));
    let refusal = party
        .table
        .refusal(&party.id, &format!("edit-session page={page} notes={}", "a".repeat(20_001)));
    assert_eq!(refusal.message, "A recap can have at most 20000 characters, not 20001.");
}

#[test]
fn a_link_outlasts_a_renaming() {
    let mut party = Party::new(Game::ALL[0]);
    let person = party.opens("new-person name=Old_Bartol");
    party.hero(0, "name name=Maren_Holt");
    let page = party
        .opens(&format!("new-session {TODAY} notes=[[maren]]_paid_[[Old_Bartol|him]]_[[nobody]]"));
    party.gm(&format!("edit-person page={person} name=Skarn"));
    let expected = [
        ("maren".into(), Mention::Hero(party.heroes[0].clone())),
        ("Old Bartol".into(), Mention::Page(person)),
    ];
    assert_eq!(party.library().session(&party.id, &page, false).unwrap().links, expected);
}

#[test]
fn search_covers_recaps_people_notes_and_the_stash() {
    let mut party = Party::new(Game::ALL[0]);
    party.gm(&format!(
        "new-session {TODAY} title=Ford notes=They_crossed_to_**Zürnau**_by_night. shared"
    ));
    party.gm("new-person name=Bartol secret=Born_in_Zurnau met");
    party.gm("add-to-stash name=Key_of_Zürnau");
    party.hero(0, "notes notes=ZÜRNAU");
    let found =
        |query, for_players| party.library().journal_index(&party.id, for_players).search(query);
    let kinds = |query, for_players| {
        found(query, for_players).into_iter().map(|one| one.kind).collect::<Vec<_>>()
    };
    assert_eq!(kinds("zurn", false), ["In the stash", "Person", "Session 1", "Hero’s notes"]);
    assert_eq!(kinds("zurn", true), ["In the stash", "Session 1", "Hero’s notes"]);
    assert!(found("night zürnau", false)[0].excerpt.ends_with("crossed to Zürnau by night."));
    assert_eq!(found(" ? ", false), []);
}

#[test]
fn someone_from_a_crowd_is_kept_joins_a_fight_and_becomes_a_hero() {
    for &game in Game::ALL {
        let mut party = Party::new(game);
        let (id, region) =
            (party.id.clone(), party.library().regions(game, &party.id).remove(0).name);
        let local = party
            .library()
            .crowd(game, &id, &region, 1, &Transcript::app_dice(1))
            .unwrap()
            .remove(0);
        party.send(
            &id,
            &JournalVerb::NewPerson
                .taking(&local.make)
                .with("people", &local.people)
                .with("place", &region),
        );
        let card = party.library().journal(&id, false).people.remove(0);
        assert_ne!(card.name, "Someone new", "{game:?}");
        let page = |party: &Party| party.library().person(&id, &card.id, false).unwrap();
        assert_eq!(page(&party).traits, [("Race", local.people), ("From", region)]);
        let stats = labelled(&page(&party).more, "Give stats").clone();
        let Some(crate::sheet::Input::One(plain)) =
            party.library().offer(&id, &stats).unwrap().fields.first().map(|one| one.input.clone())
        else {
            panic!()
        };
        party.send(&id, &stats.with("like", &plain[1].id));
        let ways = party
            .library()
            .offer(&id, labelled(&page(&party).buttons, "Join a fight"))
            .unwrap()
            .confirm;
        let fight = party.send(&id, labelled(&ways, "On the party’s side")).opened.unwrap().id;
        let all = party.library().tracker(&fight).unwrap().combatants;
        assert!(
            all.iter().any(|one| one.name.starts_with(&card.name) && one.side == Side::Party),
            "{game:?}"
        );
        let draft = party.send(&id, labelled(&page(&party).more, "Make a hero")).opened.unwrap().id;
        party.table.run(&draft, "roll-everything");
        party.table.run(&draft, "finish");
        assert_eq!(party.library().card(&draft).unwrap().name, card.name);
    }
}

#[test]
fn two_devices_keep_each_others_pages_lines_and_deletions() {
    let mut laptop = Party::new(Game::ALL[0]);
    let mut tablet = laptop.copy(1);
    for _ in 0..20 {
        laptop.gm("new-person name=Anna");
        tablet.gm("new-person name=Bert");
    }
    let page = laptop.opens(&format!("new-session {TODAY} notes=First"));
    let gone = laptop.opens("new-person name=Gone");
    tablet.import(&laptop.backup());
    laptop.gm(&format!("edit-session page={page} notes=First\nLaptop"));
    tablet.gm(&format!("edit-session page={page} title=Ford notes=First\nTablet"));
    tablet.gm(&format!("delete-person page={gone}"));
    laptop.import(&tablet.backup());
    tablet.import(&laptop.backup());
    let session = tablet.library().session(&tablet.id, &page, false).unwrap();
    assert_eq!((&*session.card.title, &*session.recap), ("Ford", "First\nLaptop\nTablet"));
    assert_eq!(
        laptop.library().journal(&laptop.id, false),
        tablet.library().journal(&tablet.id, false)
    );
    assert_eq!(laptop.library().journal(&laptop.id, false).people.len(), 40);
}

#[test]
fn a_deleted_page_or_campaign_comes_back_whole() {
    let mut party = Party::new(Game::ALL[0]);
    let session = party.opens(&format!("new-session {TODAY} title=Ford secret=Hush"));
    let person = party.opens("new-person name=Bartol");
    let whole = |party: &Party| party.library().journal_as_markdown(&party.id, false).ok();
    let before = party.clone();
    for line in [
        format!("delete-session page={session}"),
        format!("delete-person page={person}"),
        "delete".to_owned(),
    ] {
        let deleted = party.library().clone().deletions(&party.gm(&line).changes).remove(0);
        assert!(whole(&party) != whole(&before) && party.library().lacks(&deleted));
        assert!(line != "delete" || party.library().keys_of("").is_empty());
        let restored = party.library().restore(&deleted, &[], &Command::default(), 1).unwrap();
        party.table.library.commit(restored.changes);
        assert!(whole(&party) == whole(&before) && !party.library().lacks(&deleted), "{line}");
    }
}

#[test]
fn an_export_holds_no_html_image_or_odd_link() {
    let mut party = Party::new(Game::ALL[0]);
    let recap = "**Hi** [[Pip|you]] <b> ![x](https://a.example/i) [y](javascript:z) [ok](https://a.example)";
    party.send(
        &party.id.clone(),
        &command(&format!("new-session {TODAY} title=<i>")).with("notes", recap),
    );
    let text = party.library().journal_as_markdown(&party.id, false).unwrap();
    let expected = "## \\<i\\>\n\n*Session 1, Saturday 28 November 2026*\n\n\
        **Hi** you \\<b> \\![x](https://a.example/i) [y\\](javascript:z) [ok](https://a.example)\n";
    assert!(text.contains(expected), "{text}");
}

#[test]
fn an_emblem_and_a_tint_reach_the_card_the_turn_order_and_the_players() {
    for &game in Game::ALL {
        let mut party = Party::new(game);
        party.hero(0, "crest emblem=owl tint=Teal");
        let (hero, fight) = (&party.heroes[0], party.library().fights(&party.id).remove(0).id);
        let fighting = party
            .library()
            .tracker(&fight)
            .unwrap()
            .combatants
            .into_iter()
            .find(|one| one.id == *hero);
        for summary in
            [party.player(1).library().card(hero).unwrap().summary, fighting.unwrap().summary]
        {
            assert_eq!((summary.icon, summary.tint), (Icon::Owl, 8), "{game:?}");
        }
        assert_eq!(
            party.table.refusal(hero, "crest emblem=plus").message,
            "There is no such emblem or tint."
        );
    }
}
