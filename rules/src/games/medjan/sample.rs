//! "The Road to Lorenen": four heroes, some days out of Teudland.

use crate::kit::SampleHero;

#[rustfmt::skip]
pub const HEROES: [SampleHero; 4] = [
    ("Maren Holt",
     "Sworn to the Margravine of Eisenfurt, and carrying her sealed letter to the elves of Lorenen. Has not opened it. Has thought about it.",
     "race region=teudene d100=46 gender=female gift=strength; class class=knight; level xp=7400;
      train attribute=stoutness; train attribute=stoutness; train attribute=dexterity;
      train attribute=will; train attribute=perception; train attribute=perception;
      expertise expertise=persuasion; expertise expertise=watch;
      learn spell=horizontal-slash; learn spell=leg-sweep; learn spell=second-wind;
      wealth gold=26; buy ware=sword; buy ware=medium-shield; buy ware=ring-mail free=true; buy ware=light-crossbow free=true;
      finish; add-item name=Sealed_letter note=For_the_Warden_of_Lorenen; pay amount=14 coin=silver;
      damage amount=21; spend-mp amount=6"),
    ("Pip Tansy",
     "Came along to see the world, and to be elsewhere when the miller counts his spoons.",
     "race region=teudene d100=59 gender=male gift=dexterity; class class=rogue; level xp=6900;
      train attribute=dexterity; train attribute=intellect; train attribute=perception; train skill=dodge;
      expertise expertise=deception; expertise expertise=acrobatics;
      learn spell=quick-jab; learn spell=brow-cut; learn spell=leg-sweep; learn spell=pinning-strike;
      wealth gold=22; buy ware=dagger; buy ware=dagger; buy ware=leather; buy ware=sling;
      finish; add-item name=Silver_spoon count=5; receive amount=37 coin=silver;
      damage amount=9; spend-mp amount=4"),
    ("Ilvane",
     "Left Lorenen ninety years ago, after a fire that was not entirely her fault. Knows the way, and walks slower each day.",
     "race region=teudene d100=68 gender=female gift=intellect; class class=sorcerer; speciality speciality=fire; level xp=9300;
      train attribute=intellect; train attribute=will; train attribute=stoutness; train skill=coordinated-magic-attack;
      expertise expertise=historic-knowledge; expertise expertise=medic-knowledge;
      learn spell=fireball; learn spell=rising-sap; learn spell=rime-shackles; learn spell=forked-bolt; learn spell=mana-dart;
      wealth gold=24; buy ware=orb; buy ware=padded; buy ware=dagger;
      finish; damage amount=4; spend-mp amount=22"),
    ("Gorm",
     "Hired to carry the baggage, and has since carried the cart. Still can’t hear much after the orcs’ war horn at the ford.",
     "race region=teudene d100=84 gender=male gift=stoutness; class class=barbarian; level xp=5200; crest emblem=axe;
      train attribute=strength; train attribute=dexterity; train attribute=dexterity; train skill=troglodyte-attack;
      expertise expertise=natural-knowledge; expertise expertise=mental-resistance;
      learn spell=ringing-blow; learn spell=horizontal-slash;
      wealth gold=27; buy ware=waraxe; buy ware=javelin;
      finish; edit-item item=javelin count=3; damage amount=26; add-condition condition=deaf note=war_horn"),
];
