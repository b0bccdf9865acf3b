//! "Languages" and "Deities". A line is a row, and a `|` ends a cell.

/// Name, origin and speakers.
pub(crate) const LANGUAGES: &str = "\
Abyssal|Unda-Yera|Abominations, night elves
High teudene|Teudene Kingdoms|Its humans outside the Breta Isles; common, forest and night elves; dwergs
Atala-Inti|South Emerya|Its humans outside Caajara, jaguarfolk
Axami|Axa|Its humans, leopardfolk, gnolls, lionfolk
Low teudene|Teudene Kingdoms|Humans of the Breta Isles and North Emerya, common elves, broonies, fairies, halffolk
Castelean|Palatine Kingdoms|Humans of Castelea, and of South Emerya outside Caajara; duendes, xanas
Corense|Mesagea|Its humans, desert elves
Old language|Mythological Age|Gods, demons and casters of arcane spells
Gorei|Hajima Ban|Its humans
Keltino|Keratea|Keltine humans, fairies
Kerajan|Kerajan|Its humans
Luzean|Palatine Kingdoms|Humans of Luzea and Caajara, duendes, caiporas
Palatine|Palatine Kingdoms|Its humans and those of Caajara, night elves, goatfolk
Sindu|Nagini Sindu|Its humans, tigerfolk, snakefolk
Tao|Dahan|Its humans
Visla-vened|Visla-Vened Kingdoms|Its humans, domovoi, bearfolk
Yamato|Xipan|Its humans, foxfolk";

/// Name, domain, symbol, and leaning as Helo's clergy judge it.
pub(crate) const DEITIES: &str = "\
Aladje|Deserts|A desert elf|Chaotic neutral
Ameri|Warrior guardian of peace, Amazons, Icamiabas and Valkyries|A broken spear|Lawful neutral
Ankwira|Stoutness and strength|An ankila dragon|True neutral
Aranra|Traps and deception|A grey spider|Chaotic evil
Awtara|Knowledge and arcana|An archaeopteryx, feathered snake or winged ouroboros|True neutral
Asata|Mother of ungulians|A minotaur woman|Lawful good
Doremi|Music and bards|A note or an instrument|True neutral
Eria|The moon, to elvians|A silver-haired elvian|Lawful good
Feneri|Love and fertility, to rodents|A white rabbit woman|Neutral good
Gemara|Mother Earth|A turtle bearing forests and mountains|Neutral good
Godera|Justice, order, the sea and draggenfolk|A black drake on two legs|Lawful good
Helo|The sun, light and lucians|A phoenix of light, or a winged lucian in platinum|Lawful good
Hidara|Chaos and destruction; unworshipped|A three-headed white dragon|Chaotic evil
Hogali|Night and darkness|A fanged, red-eyed elvian with obsidian skin|Neutral evil
Hundau|Hunting and rangers, to elvians|An archer, or a bow and arrow|Lawful neutral
Kayira|The deep sea|A white lobster|Chaotic neutral
Limura|Slimes|A green, yellow or blue slime|Neutral
Lontur|Darkness, as Hogali’s vassal|A shadow of bear, wolf, moose, boar and fox|Neutral evil
Lorana|Healing|A woman with a lamp|Lawful good
Malera|Darkness|A purple dragon|Lawful evil
Mandara|The sea|A sea dragon|True neutral
Mantira|Lust and violence|A golden mantis|Chaotic evil
Medusa|Demigoddess of gorgons|A crown of serpents|Neutral evil
Modera|The moon, fairies and wolf-men|A silver moth|Lawful good
Moreya|Dreams|A black-haired woman painted with stars|True neutral
Moridun|The sea, to Keltines and feerians|A seal man|True neutral
Randora|Fire, volcanoes and dwergs|A ptera dragon|Chaotic neutral
Tatara|Triclopes|A three-eyed drake|Lawful neutral
Tuar Ceatha|Rainbows, good luck and leprechauns|A leprechaun on a pot of gold|Chaotic neutral
Vangora|The ground|A one-horned drake|Lawful neutral
Vari|War|A warrior, or a sword and shield|Chaotic neutral
Veli|Velians, and once nature|A goat or deer man with wings of shadow|Neutral evil
Volcanora|Demigods of fire|Burning wings or a burning flower|Lawful neutral";
