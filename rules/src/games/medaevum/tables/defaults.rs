//! The house defaults. A line is a row, a `|` ends a cell, and rolled rows are in the die's order.

pub const WOUNDS: &str = r#"Black bruise|It swells as broad as a trencher, and will be purple by vespers.
Broken teeth|You spit two into the mud. Crusts and clear speech are a trial.
Split brow|Blood runs warm into your eyes, and will leave a scar to be known by.|1
Rung like a bell|The world tolls and doubles. Names and numbers slide away from you.||Dazed
Stove-in ribs|Something grates with every breath, and you dare not take a deep one.||Winded
Hamstrung|Your leg folds under you, and your boot slowly fills.|1|Lamed
Crushed hand|The fingers point the wrong ways. Whatever they held is on the ground.|1|Maimed|{"changes":[{"on":"shield","op":"forbid"}]}
Laid open|A gash from shoulder to breastbone, deep enough to show white.|3
Eye put out|Half the world goes red, then goes altogether.|2|Half-blind
Run through|You hold yourself shut with one arm. Someone should send for a priest.|4|In agony"#;

pub const PANIC: &str = r#"Cold clarity|The fear burns through and leaves you terribly calm.|-1|Resolute|2
Sign against evil|Your hand makes the old sign, over and over. Everyone sees it.
Cold sweat|Your shirt clings, and your mouth tastes of coins.|1
Palsied hands|Buckles, bowstrings and hilts will not keep still.||Trembling|2
A cry escapes|It is out before you can bite it. Whatever is near knows where you are.|1
Gorge rises|You double over and lose your last meal.||Winded|3
Babbled prayer|A cradle prayer pours out of you, and leaves no room for thought.|1|Dazed|3
Nerveless fingers|Whatever you hold clatters to the ground.|1|Trembling|3|{"changes":[{"on":"shield","op":"forbid"}]}
Ill omen|A crow, a guttering flame: you have read your death in it.|2|Frightened|5
Rooted|Your legs belong to someone else. You can only watch.||Frozen|1
Confession|You blurt out the worst thing you ever did, so as not to die with it.|-2|Dazed|5
Rout|You run from the horror by the shortest way, whoever is left behind.|1|Fleeing|2
Judas among us|One of your companions led you here on purpose. Refuse their help until you rest.|2|Frightened||{"changes":[{"on":"care","op":"forbid"}]}
The dead call|Someone you buried is saying your name, just behind your shoulder.|2|Haunted
Red mist|You howl, and fall on the nearest creature, friend or foe.|1|Frenzied|3
Swoon|The torchlight shrinks to a pinprick, and the ground comes up.|-2|Senseless|3
Struck dumb|Your tongue lies dead in your mouth. You cannot speak until you rest.|2|Haunted
Forsaken|You pray, and know past all doubt that nothing is listening.|3|Despairing
Hair turns white|You stand and stare for what feels like years. You will always look it.|3|Frozen|4
The pit opens|You see what waits beneath the world, and it sees you. You drop like the dead, and wake with a terror that the GM names.|4|Senseless|10"#;

pub const CONDITIONS: &str = "\
Dazed|Thought comes slowly.|Intellect
Winded|There is no breath for effort.|Strength, Body
Lamed|One leg drags.|Speed
Maimed|One hand is useless.|Strength, Combat
Half-blind|Distances lie.|Speed, Combat
In agony|Pain crowds out all else.|all
Trembling|The hands shake.|Combat
Frightened|Every shadow has teeth.|Fear
Haunted|Not all that they hear is there.|Sanity, Intellect
Despairing|Nothing seems worth trying.|all
Frozen|Awake, but unable to stir.|||action, movement
Senseless|In a dead faint.|||action, movement
Fleeing|Every movement leads away.|||action
Frenzied|Attacks whoever is nearest.|Intellect, Sanity|Strength, Combat
Resolute|Past caring about fear.||all";

pub const CLASSES: &str = "\
Knight||||10||20|10||1||Sworn, drilled and hard to put down.
Scholar|||10||30|||5|||Has read of worse things than this.
Freeman|5|5|5|5|10|10|10||||Owes no lord, and can turn a hand to anything.
Artificer|||20|||60||-10|1||Too curious to be afraid.
Vitravn|10|||||10|20|||5|Strong, hardy and never quite at ease.";

pub const START: &str = "\
Attributes|25
Saves|10
Max health|10
Max wounds|2
Minimum stress|2
Pence per point|10";

pub const TIERS: &str = "Trained|10\nExpert|15\nMaster|20";

pub const SKILLS: &str = "\
Melee|Blades, hafts and fists.
Archery|Bows, crossbows and slings.
Athletics|Climbing, swimming and hauling.
Riding|Horses, and staying on them.
Stealth|Going unseen and unheard.
Hunting|Tracks, snares and living off the land.
Physic|Stitching, splinting and herbs.
Craft|Making and mending. Halves the cost of repairing armour.
Alchemy|Powders, acids and poisons.
Letters|Reading, law and old tongues.
Theology|Rites, relics and heresies.
Folklore|What grandmothers say of the things in the wood.
Courtesy|Heraldry, and how to speak to one’s betters.
Haggling|Prices, bribes and lies.";

pub const WEAPONS: &str = "\
Dagger|1d6|Adjacent||Melee
Staff|1d8|Adjacent||Melee
Hand axe|1d10|Adjacent||Melee
Spear|2d6|Adjacent||Melee
Sword|2d8|Adjacent||Melee
Greatsword|2d10|Adjacent||Melee
Mace|1d8|Adjacent|yes|Melee
War hammer|1d10|Adjacent|yes|Melee
Sling|1d6|Close||Archery
Hunting bow|1d10|Far||Archery
Longbow|2d6|Extreme||Archery
Crossbow|1d8|Far|yes|Archery";

pub const ARMOUR: &str = "\
Thick wool|1
Gambeson|3
Boiled leather|4
Mail|5
Brigandine|6|1
Plate|7|3
Shield|5||yes";

pub const KITS: &str = "\
Knight|Melee, Riding, Courtesy or Athletics|Sword or War hammer, Dagger, Mail, Shield, Whetstone
Scholar|Letters or Physic, Theology, Folklore or Alchemy|Staff or Dagger, Thick wool, Lantern, Ink and quills
Freeman|Archery or Hunting, Melee, Stealth or Haggling|Hunting bow or Longbow, Hand axe or Spear, Gambeson, Rope
Artificer|Craft, Alchemy or Physic, Archery|Crossbow, Mace or Dagger, Boiled leather, Tool roll
Vitravn|Melee or Athletics, Hunting, Folklore or Stealth|Greatsword or Spear, Sling, Boiled leather, Torches";

pub const HOMELAND: &str = "Human|Born to mud, bells and short summers.";

pub const GIVEN_NAMES: &str = "Aldith Anselm Avice Baldwin Cecily Drogo Edda Emmot Fulk Godric \
Hawise Hamon Isolde Jocelin Linnet Maud Odo Osbert Petronel Ranulf Sabeth Tancred Wymond Ysoria";

pub const BYNAMES: &str = "Ashdown,Blackthorn,Crake,Fenn,Gaunt,Harrow,Marl,Rook,Tallow,Thatcher,\
Wace,of the Weald,of Coldwell,of Saint Orrin,the Elder,the Lame,the Pale,the Younger";
