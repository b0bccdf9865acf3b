//! What reaches the players, and what never does.

use super::party::{Party, TODAY};
use crate::campaign::Game;

#[test]
fn no_link_and_no_players_view_holds_a_secret() {
    let mut gm = Party::new(Game::ALL[0]);
    gm.gm("new-person name=Xyzzy_the_unmet");
    let person = gm.opens("new-person name=Bartol want=Xyzzy secret=Xyzzy met");
    gm.gm(&format!("give-stats page={person} attack1=Xyzzy"));
    gm.gm(&format!("new-session {TODAY} title=Xyzzy notes=Xyzzy"));
    let session =
        gm.opens(&format!("new-session {TODAY} title=Ford notes=Wet. secret=Xyzzy shared"));
    let (library, id) = (gm.library(), &gm.id);
    let links =
        [library.invite(id), library.share(&gm.heroes[0]), library.send_recap(id, None, &session)];
    let views = (
        library.journal(id, true),
        library.person(id, &person, true),
        library.session(id, &session, true),
    );
    let seen = format!(
        "{links:?}{}{views:?}{:?}",
        gm.players_link(),
        library.journal_as_markdown(id, true)
    );
    assert!(!seen.contains("Xyzzy"));
    let player = gm.player(1);
    assert_eq!(player.library().journal(id, true), views.0);
    assert_eq!(player.library().stash(id).unwrap().each, "");
    assert_eq!((views.0.sessions[0].number, views.0.people.len()), (2, 1));
    assert_eq!(player.library().session(id, &session, true), views.2);
    assert!(player.table.refusal(id, "new-person").message.contains("only the GM"));
}

#[test]
fn recaps_gather_on_a_players_device_and_an_old_link_changes_none() {
    let mut gm = Party::new(Game::ALL[0]);
    let (mut player, id) = (gm.player(1), gm.id.clone());
    let titles = |party: &Party| {
        party
            .library()
            .journal(&id, true)
            .sessions
            .into_iter()
            .map(|one| one.title)
            .collect::<Vec<_>>()
    };
    let (mut pages, mut links) = (Vec::new(), Vec::new());
    for title in ["A", "B", "C"] {
        pages.push(gm.opens(&format!("new-session {TODAY} title={title} shared")));
        links.push(gm.players_link());
        player.open_link(&gm.players_link());
    }
    assert_eq!([titles(&player), titles(&gm.player(2))], [vec!["C", "B", "A"], vec!["C", "B"]]);
    gm.gm(&format!("edit-session page={} shared=false", pages[0]));
    gm.gm(&format!("edit-session page={} title=D", pages[2]));
    player.open_link(&gm.players_link());
    links.iter().for_each(|link| player.open_link(link));
    assert_eq!(titles(&player), ["D", "B"]);
    gm.open_link(&links[2]);
    assert_eq!(gm.library().journal(&id, false).sessions.len(), 3);
}
