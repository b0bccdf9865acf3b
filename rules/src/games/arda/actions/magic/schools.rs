//! What each school asks of a caster, and the spell that it makes of the answers.

use super::draft::Draft;
use super::spell::{Intent, School, Test, Trial};
use crate::games::arda::actions::trauma::BY_TRAUMA;
use crate::games::arda::hero::{Hero, Score};
use crate::games::arda::resolve::dice;
use crate::games::arda::saved::MAX_AMOUNT;
use crate::games::arda::tables::lasting::{self, ATTUNEMENT, SIGIL_USES};
use crate::games::arda::tables::magic::{
    CHAOS, ELEMENTAL_POWERS, ELEMENTALS, ELEMENTS, FAITH, FORCECRAFT, FORMS, LevelDice, METHODS,
    THREADS, WEAVES, WEAVING, WOVEN_WITH, Wonder, elemental,
};
use crate::games::arda::tables::{BURNING, CONTROLLED, HOUR, ROUND, names};
use crate::games::arda::verbs::arg;
use crate::kit::combat::line;
use crate::kit::words::{counted, one_of, option_in, when};
use crate::records::{Change, Deed, Effect, Ends, Op};
use crate::sheet::{Choice, Command, Explained, Refusal};

const ALTER_BODY: &str = "Alter Body";

type Composed = Result<(), Refusal>;

/// `band` is the level for a table whose first row ends at 4, and one less where it ends at 5.
fn level_dice(table: &LevelDice, band: i32, times: i32) -> (i32, u32) {
    let (count, sides) = table[(band / 5).clamp(0, 8) as usize];
    (count as i32 * times, sides)
}

/// The ranks that add to an elemental's damage, and the hours that the form lasts.
fn elemental_ranks(hero: Hero, element: &str, way: &str) -> (i32, i32) {
    let charisma = hero.modifier(Score::Charisma);
    match hero.ranks(element) {
        0 => (hero.level() / 2 + charisma, hero.level() / 2 + charisma),
        ranks => (
            ranks + if way == ALTER_BODY { hero.ranks("Body") } else { 0 },
            charisma + ranks + hero.ranks("Control"),
        ),
    }
}

/// The book gives a spirit only its health. As a house default it strikes once a round, for what
/// one action of its priest's faith deals, and has their AC and Will.
fn spirit(priest: Hero, name: &str, health: i32) -> Command {
    let (count, sides) = level_dice(&FAITH, priest.level() - 1, 1);
    let [ac, will] = [priest.ac().total(), priest.value(Score::Will)].map(|it| it.clamp(1, 99));
    let (health, bonus) = (health.clamp(1, MAX_AMOUNT), priest.modifier(Score::Charisma).min(99));
    let element = if name == "Angel" { "Positive" } else { "Death" };
    line(&format!(
        "block name={name} health={health} ac={ac} will={will} speed=10 \
         attack1=Smite dice1={count}d{sides} bonus1={bonus} element1={element}"
    ))
}

impl Draft<'_, '_> {
    pub(super) fn compose(&mut self) -> Composed {
        match self.spell.school {
            School::Verbal => self.verbal(),
            School::Forcecraft => self.forcecraft(),
            School::Chaos => self.chaos(),
            School::Faith => self.faith(),
            School::Weaving => self.weaving(),
            School::Sigil | School::ChaosSigil => self.sigil(),
            School::Transform => self.transform(),
            School::Elemental => self.elemental(),
            School::Learned => self.learned(),
        }
    }

    fn intend(&mut self, usual: Intent) -> Composed {
        let labels = ["Harm", "Heal", "Other", "Protect"];
        let offered = if self.spell.school == School::Verbal { 4 } else { 3 };
        let chosen = match option_in(self.form.command, arg::INTENT, &labels)? {
            // Protect is left over from another school, and must not turn into Harm.
            Some(place) => place.min(offered - 1),
            None => usual as usize,
        };
        self.form.show(one_of(arg::INTENT, "To", &labels[..offered], chosen));
        self.spell.intent = [Intent::Harm, Intent::Heal, Intent::Other, Intent::Protect][chosen];
        Ok(())
    }

    fn read_actions(&mut self, usual: i32) -> Result<i32, Refusal> {
        let actions = self.form.number(arg::ACTIONS, "Actions", [1, 30], usual)?;
        self.takes(actions);
        Ok(actions)
    }

    fn check(&mut self, bonus: Explained, dc: i32, count: i32) {
        self.spell.trial = Trial::Checks { bonus: self.hero.on_d20(bonus), dc, count };
    }

    fn focus(&mut self, dc: i32) {
        self.check(self.hero.skill_total("focus"), dc, 1);
    }

    fn arcana_or_focus(&mut self, dc: i32, count: i32) {
        let (arcana, focus) = (self.hero.skill_total("arcana"), self.hero.skill_total("focus"));
        self.check(if arcana.total() > focus.total() { arcana } else { focus }, dc, count);
    }

    fn attune(&mut self, school: &str, elements: &[&str]) {
        let best = elements.iter().map(|element| self.hero.attunement(school, element)).max();
        self.add("attunement", best.unwrap_or(0));
    }

    fn add_charisma(&mut self) {
        self.add("Charisma", self.hero.modifier(Score::Charisma));
    }

    fn work(&mut self, wonder: Wonder) {
        (self.spell.intent, self.spell.wonder) = (Intent::Other, Some(wonder));
        self.spell.note = wonder.told();
    }

    fn may_incinerate(&mut self) {
        if self.spell.intent == Intent::Harm {
            self.spell.harm.incinerates =
                self.form.toggle(arg::INCINERATE, "Incinerates or disintegrates");
            self.form.hint(arg::INCINERATE, "Kills a non-elemental left at half health");
        }
    }

    fn verbal(&mut self) -> Composed {
        let hero = self.hero;
        let method = self.form.one(arg::METHOD, "Method", &METHODS, 0)?;
        let best = FORMS.into_iter().rev().max_by_key(|form| (hero.ranks(form), *form == "Fire"));
        let forms = self.form.many(arg::FORMS, "Forms", &FORMS, best.unwrap_or_default())?;
        self.intend(match METHODS[method] {
            "Make" | "Destroy" => Intent::Harm,
            "Protect" => Intent::Protect,
            _ => Intent::Other,
        })?;
        let protects = self.spell.intent == Intent::Protect;
        let shield = protects && self.form.toggle(arg::SHIELD, "Elemental shield: ranks alone");
        let dc = self.fold_and_read_dc(10)?;
        let others = [&["None"], &METHODS[..]].concat();
        let also = self.form.one(arg::ALSO, "Second method", &others, 0)?.checked_sub(1);
        let methods = [Some(method), also.filter(|&also| also != method)];
        let methods: Vec<&str> =
            methods.into_iter().flatten().map(|place| METHODS[place]).collect();
        self.focus(hero.rules().usual_dc());

        let ranks: i32 = methods.iter().chain(&forms).map(|word| hero.ranks(word)).sum();
        self.add("method and form ranks", ranks);
        if !shield {
            self.add("level", hero.level());
            self.add("Will", hero.value(Score::Will));
            (self.spell.pool, self.spell.halved) = ((1, 10), protects);
        }
        if !protects {
            self.attune("Verbal", &forms);
        }
        let skill = ranks + hero.skill_total("arcana").total();
        self.form.forbid(skill <= 0, "It takes some ranks or Arcana to cast at all.");
        let rounds = ((dc + skill.max(1) - 1) / skill.max(1)).max(1);
        (self.spell.actions, self.spell.timing) = match skill - dc {
            10.. if hero.rules().modern => (1, counted(1, "action")),
            20.. => (0, "instant".to_owned()),
            10.. => (0, "minor action".to_owned()),
            _ => (rounds * hero.actions().total(), counted(rounds, "round")),
        };
        self.spell.note = format!("timed by skill {skill} against {dc}");
        self.spell.harm.source = forms.join(", ");
        self.spell.title = format!("{} {}", methods.join(" "), self.spell.harm.source);
        Ok(())
    }

    fn forcecraft(&mut self) -> Composed {
        let hero = self.hero;
        let elements = self.form.many(arg::ELEMENTS, "Elements", &ELEMENTS, "Fire")?;
        let most = hero.modifier(Score::Intelligence).max(1);
        self.form.forbid(
            elements.len() as i32 > most,
            &format!("They can hold {} at once.", counted(most, "element")),
        );
        self.intend(Intent::Harm)?;
        let actions = self.read_actions(2)?;
        let doublings = self.form.number(arg::DOUBLINGS, "Doublings", [0, 4], 0)?;
        self.form.hint(arg::DOUBLINGS, "Each makes the actions count twice, for DC +10");
        let dc = self.fold_and_read_dc(hero.rules().usual_dc())?
            + 3 * (elements.len() as i32 - 1)
            + 10 * doublings;
        let a_round = hero.actions().total();
        self.arcana_or_focus(dc, (actions + a_round - 1) / a_round);
        self.spell.pool = level_dice(&FORCECRAFT, hero.level(), (actions << doublings) / 2);
        self.attune("Forcecraft", &elements);
        self.may_incinerate();
        self.spell.harm.source = elements.join(", ");
        self.spell.title = ["Forcecraft: ", &self.spell.harm.source].concat();
        Ok(())
    }

    fn chaos(&mut self) -> Composed {
        self.intend(Intent::Harm)?;
        let actions = self.read_actions(1)?;
        let wish = self.form.toggle(arg::WISH, "A wish");
        self.form.fold();
        self.spell.trial = if wish { Trial::Wish } else { Trial::Chaos };
        self.spell.pool = level_dice(&CHAOS, self.hero.level(), actions);
        self.attune("Chaos", &["Chaos"]);
        self.spell.harm.source = "Chaos".to_owned();
        self.spell.title = if wish { "Wish" } else { "Chaos" }.to_owned();
        self.spell.note = "trauma is doubled".to_owned();
        Ok(())
    }

    fn faith(&mut self) -> Composed {
        let hero = self.hero;
        let held: Vec<&str> =
            hero.state.aspects.iter().map(|aspect| aspect.name.as_str()).collect();
        let powers = ["A god’s aspect", "Own power", "Angel", "Demon"];
        let power = self.form.one(arg::POWER, "Through", &powers, usize::from(held.is_empty()))?;
        let aspects = match held.first() {
            Some(first) if power == 0 => self.form.many(arg::ASPECTS, "Aspects", &held, first)?,
            _ => Vec::new(),
        };
        let summons = power > 1 && self.form.toggle(arg::SUMMON, "Call it to fight");
        if summons {
            self.spell.intent = Intent::Other;
        } else {
            self.intend(Intent::Heal)?;
        }
        let actions = if power == 1 || summons { 1 } else { self.read_actions(1)? };
        let ranks =
            hero.state.aspects.iter().filter(|aspect| aspects.contains(&aspect.name.as_str()));
        let ranks = ranks.map(|aspect| aspect.ranks).min().unwrap_or(0);
        self.form.forbid(
            power == 0 && actions > ranks,
            &format!("Their faith ranks allow {}.", counted(ranks, "action")),
        );
        let dc =
            self.fold_and_read_dc(hero.rules().usual_dc())? + 5 * (aspects.len() as i32 - 1).max(0);
        self.arcana_or_focus(dc, 1);
        self.spell.pool =
            if power == 1 { (1, 4) } else { level_dice(&FAITH, hero.level() - 1, actions) };
        self.add_charisma();
        let health = 100 + hero.level() * hero.modifier(Score::Constitution);
        self.spell.spirit = summons.then(|| spirit(hero, powers[power], health));
        self.spell.note = when(power > 1, &format!("the spirit has {health} health")).to_owned();
        let through = if aspects.is_empty() { powers[power] } else { &aspects.join(", ") };
        self.spell.title = ["Faith: ", through].concat();
        (self.spell.lasts, self.spell.demon) = (Some((0, (hero.level() / 3).max(1))), power == 3);
        self.spell.test = Test::Exempt("Faith");
        Ok(())
    }

    fn weaving(&mut self) -> Composed {
        let hero = self.hero;
        let threads = self.form.many(arg::THREADS, "Threads", &THREADS, "Fire")?;
        let woven = threads.join(", ");
        let weave =
            WEAVES.iter().find(|weave| weave.0 == woven).map_or(woven.as_str(), |weave| weave.1);
        let with = WOVEN_WITH
            .iter()
            .find(|with| weave == woven && threads.contains(&with.0) && !threads.contains(&with.1));
        self.intend(match weave {
            "Pain" | "Domination" | "Time weave" => Intent::Other,
            _ if with.is_some_and(|with| with.0 == "Life") => Intent::Heal,
            _ => Intent::Harm,
        })?;
        let actions = self.read_actions(1)?;
        self.spell.pool =
            level_dice(&WEAVING, hero.level() - 1, actions * (1 + i32::from(weave == "Nova")));
        self.add_charisma();
        self.spell.note = with.filter(|_| threads.len() > 1).map_or("", |with| with.2).to_owned();
        if weave == "Black hole" {
            let rounds = self.form.number(arg::ROUNDS, "Extra rounds", [0, 30], 0)?;
            self.spell.more_dice = Some(dice(rounds, 6));
            self.add("Charisma each extra round", rounds * hero.modifier(Score::Charisma));
        } else if weave == "Greek fire" {
            let (count, sides) = level_dice(&WEAVING, hero.level() - 1, 1);
            let burns = Op::EachTurn(Deed::Damage(dice(count, sides), String::new()));
            let burning = Effect::condition(BURNING, Ends::rounds(2, ROUND));
            self.spell.leaves =
                Some(Effect { does: vec![Change::new("", burns)].into(), ..burning });
            self.spell.note = format!("burns two more rounds for {}", dice(count, sides));
        }
        let dc = self.fold_and_read_dc(hero.rules().usual_dc())?;
        self.focus(dc);
        let gate = self.spell.intent == Intent::Other && self.form.toggle(arg::GATE, "A gate");
        self.form.forbid(gate && !hero.has("Gate weaving"), "A gate needs Gate weaving.");
        self.spell.harm.ignores_immunity =
            threads.len() > 1 && with.is_some_and(|with| with.0 == "Nether");
        self.spell.harm.source = if FORMS.contains(&weave) { weave } else { &woven }.to_owned();
        self.spell.title = ["Weave: ", if gate { "Gate" } else { weave }].concat();
        self.spell.lasts = Some((6, 0));
        if weave == "Domination" && self.spell.intent == Intent::Other && !gate {
            self.work(Wonder::Inflict(CONTROLLED, "Will"));
        }
        Ok(())
    }

    fn sigil(&mut self) -> Composed {
        let hero = self.hero;
        let raises = SIGIL_USES[self.form.one(arg::RAISES, "It raises", &names(&SIGIL_USES), 0)?].0;
        self.form.fold();
        let chaotic = self.spell.school.is_chaos();
        self.spell.pool = if chaotic { level_dice(&CHAOS, hero.level(), 1) } else { (1, 10) };
        let attuned = hero.effects(ATTUNEMENT).filter(|held| (held.note == "Chaos") == chaotic);
        self.add("attunement", attuned.map(|held| held.amount).max().unwrap_or(0));
        self.spell.raises = raises;
        self.spell.note = when(chaotic, "a failed test brings insanity and control").to_owned();
        self.spell.title = [&self.spell.title, ": ", raises].concat();
        self.spell.intent = Intent::Enchant;
        Ok(())
    }

    fn transform(&mut self) -> Composed {
        let hero = self.hero;
        let (element, (tier, immunities)) =
            ELEMENTALS[self.form.one(arg::ELEMENT, "Element", &names(&ELEMENTALS), 1)?];
        let ways = ["Elemental form", ALTER_BODY, BY_TRAUMA];
        let way = self.form.one(arg::WAY, "By", &ways, usize::from(!hero.has(ways[0])))?;
        let able = [hero.has(ways[0]), hero.has("Myy"), hero.trauma() > 0][way];
        self.form.forbid(
            !able,
            ["They lack Elemental form.", "Alter Body needs Myy.", "They have no trauma."][way],
        );
        let dc = self.fold_and_read_dc(hero.rules().usual_dc())?;
        self.focus(dc);
        let half = hero.level() / 2;
        let current =
            hero.attunement("Verbal", element).max(hero.attunement("Forcecraft", element));
        let attunement = (current + half).min(half + 2 * hero.modifier(Score::Charisma)).max(0);
        let (ranks, hours) = elemental_ranks(hero, element, ways[way]);
        let hours = hours.clamp(1, 500);
        let timed = ways[way] != BY_TRAUMA;
        let ends = if timed { lasting::for_seconds(hours * HOUR) } else { Ends::Removed };
        let lasts = if timed { &counted(hours, "hour") } else { "while the trauma lasts" };
        let damage = dice(tier as i32 + 1, 10).plus(attunement + ranks);
        let immune =
            when(!immunities.is_empty(), &[" · immune to: ", immunities].concat()).to_owned();
        self.spell.note = format!("attunement {attunement} · {damage} · {lasts}{immune}");
        self.spell.leaves = Some(lasting::form(element, ways[way], attunement, ends));
        self.spell.title = [element, " form"].concat();
        self.spell.intent = Intent::Enchant;
        if ways[way] != ALTER_BODY {
            self.spell.test = Test::Exempt("Their own element");
        }
        Ok(())
    }

    fn elemental(&mut self) -> Composed {
        let (element, form) =
            self.hero.form().ok_or_else(|| Refusal::new("They are in no elemental form."))?;
        let powers: Vec<_> =
            ELEMENTAL_POWERS.iter().filter(|row| row.0.contains(&element)).collect();
        let names: Vec<&str> = ["Lash"].into_iter().chain(powers.iter().map(|row| row.1)).collect();
        let power =
            self.form.one(arg::POWER, "Power", &names, 0)?.checked_sub(1).map(|at| powers[at]);
        match power {
            Some(&(.., Some(wonder))) => self.work(wonder),
            Some(_) => self.spell.intent = Intent::Heal,
            None => {}
        }
        self.spell.lasts = matches!(self.spell.wonder, Some(Wonder::Inflict(..))).then_some((6, 0));
        let dc = self.fold_and_read_dc(self.hero.rules().usual_dc())?;
        self.focus(dc);
        self.spell.pool = (elemental(element).0 as i32 + 1, 10);
        self.add("attunement", form.amount);
        self.add("ranks", elemental_ranks(self.hero, element, &form.note).0);
        self.may_incinerate();
        element.clone_into(&mut self.spell.harm.source);
        self.spell.title = power.map_or([element, " lash"].concat(), |row| row.1.to_owned());
        Ok(())
    }

    fn learned(&mut self) -> Composed {
        let hero = self.hero;
        let choices =
            hero.build.spells.iter().map(|known| Choice::new(&known.id, &known.name)).collect();
        let known = &hero.build.spells[self.form.by_id(arg::SPELL, "Spell", choices)?];
        self.intend(Intent::Harm)?;
        let (dc, focus) =
            (self.fold_and_read_dc(hero.rules().usual_dc())?, hero.skill_ranks("focus"));
        let bonus = Explained::new("Learned spells", "Casting check");
        if known.rank > 0 {
            self.check(hero.adjusted(bonus.term("rank", known.rank)), dc, 1);
            (self.spell.pool, self.spell.lasts) = (((focus / 2).max(1), 10), Some((6, focus)));
            self.add_charisma();
            self.spell.learned.clone_from(&known.id);
        } else {
            self.check(hero.adjusted(bonus.term("Focus ranks", focus)), dc, 1);
            self.spell.pool = ((hero.level() / 2).max(1), 8);
            self.add("Focus ranks", focus);
        }
        (self.spell.title, self.spell.known) = (known.name.clone(), known.id.clone());
        Ok(())
    }
}
