format: 1
ruleset: d100

# What the vendors sell. Each piece gives something up for what it gains.

weapons:
  boar-spear: {name: Boar spear, text: A pike's reach in one hand., damage: 1d6+2, tags: [piercing], range: 2, weight: 4, needs: {physique: 1}}
  quarterstaff: {name: Quarterstaff, text: Anybody can parry with it., damage: 2d6, tags: [blunt], hands: 2, atts: 5, weight: 4}
  flail: {name: Flail, text: Wild and heavy., damage: 2d6+2, tags: [blunt], atts: -12, weight: 6, needs: {physique: 2}}
  crossbow: {name: Crossbow, text: Easy to aim and short in the throw., damage: 2d6+3, tags: [piercing, ranged], range: 6, hands: 2, atts: 10, weight: 7}
  coil-rifle: {name: Coil rifle, text: It outranges any bow., advanced: true, damage: 2d6+3, tags: [storm, ranged], range: 11, hands: 2, weight: 8, needs: {intellect: 2, perception: 2}}
  trident: {name: Trident, text: Its barbs hold a foe back., damage: 2d6+1, tags: [piercing], range: 2, hands: 2, weight: 6, effects: [{status: slowed, turns: 1, amount: 2, difs: 55}], needs: {physique: 2}}
  lash: {name: Lash, text: It stings from three squares away., damage: 1d6+1, tags: [slashing], range: 3, weight: 2, needs: {artistry: 2}}
  rime-wand: {name: Rime wand, text: It leaves a hand free for a shield., damage: 2d6, tags: [frost, magic], range: 4, weight: 1, effects: [{status: slowed, turns: 1, amount: 1, difs: 50}], needs: {intellect: 3}}
  greataxe: {name: Greataxe, text: A maul for those who fight cloth., damage: 3d6, tags: [slashing], hands: 2, atts: -10, weight: 12, needs: {physique: 3}}
  arc-blade: {name: Arc blade, text: It cuts by Intellect and not by Strength., advanced: true, damage: 2d6+4, tags: [storm, slashing, magic], atts: 15, weight: 3, needs: {intellect: 3}}
  hound-fangs: {name: Fangs, damage: 1d6, tags: [piercing]}
  harrier-talons: {name: Talons, damage: 1d6, tags: [slashing], atts: 10}
  boar-tusks: {name: Tusks, damage: 1d6+1, tags: [blunt], atts: -10}

armours:
  gambeson: {name: Gambeson, text: The most that cloth can do., type: cloth, bonus: 4, weight: 8, needs: {physique: 3}}
  brigandine: {name: Brigandine, text: Leather with iron sewn in., type: light, bonus: 2, weight: 16, needs: {physique: 3}}
  ring-vest: {name: Ring vest, text: Chain for those with no Physique., type: medium, bonus: -3, weight: 15}
  half-plate: {name: Half plate, text: Plate for a slighter frame., type: heavy, bonus: -4, weight: 32, needs: {physique: 1}}
  flux-weave: {name: Flux weave, text: Its threads stiffen under a blow., advanced: true, type: cloth, bonus: 6, weight: 2, needs: {intellect: 4}}
  servo-harness: {name: Servo harness, text: Plate that is worked by wit., advanced: true, type: heavy, bonus: -2, weight: 40, needs: {intellect: 3}}
  reed-cloak: {name: Reed cloak, type: light, bonus: -2, weight: 6, needs: {perception: 2}}
  salt-mail: {name: Salt mail, type: medium, bonus: -1, weight: 24, needs: {fortitude: 2}}
  ash-habit: {name: Ash habit, type: cloth, weight: 3, needs: {wisdom: 2}}
  companion-pelt: {name: Pelt, type: cloth}
  boar-bristles: {name: Bristles, type: light}

guards:
  wicker-shield: {name: Wicker shield, type: shield, prots: 1, weight: 2}
  targe: {name: Targe, text: A kite shield's cover for the nimble., type: shield, prots: 3, weight: 4, needs: {artistry: 2}}
  tower-shield: {name: Tower shield, type: shield, prots: 5, weight: 18, needs: {physique: 4}}
  duelling-cuffs: {name: Duelling cuffs, type: bracers, prots: 1, weight: 1, needs: {artistry: 3}}
  iron-vambraces: {name: Iron vambraces, type: bracers, prots: 1, weight: 4, needs: {fortitude: 3}}
  reed-bracers: {name: Reed bracers, type: bracers, weight: 1}
  salt-shield: {name: Salt shield, type: shield, prots: 2, weight: 7, needs: {physique: 1}}
  ash-beads: {name: Ash beads, type: bracers, weight: 1}

sets:
  marsh-stalker: {name: Marsh Stalker, pieces: [reed-cloak, reed-bracers], prots: 4}
  salt-guard: {name: Salt Guard, pieces: [salt-mail, salt-shield], prots: 3}
  ash-pilgrim: {name: Ash Pilgrim, pieces: [ash-habit, ash-beads], prots: 3}

items:
  field-dressing: {name: Field dressing, weight: 1, use: field-dressing}
  bitterleaf: {name: Bitterleaf, weight: 1, use: bitterleaf}
  herb-poultice: {name: Herb poultice, weight: 2, use: herb-poultice}
  whetstone: {name: Whetstone, weight: 2, use: whetstone}
  smelling-salts: {name: Smelling salts, weight: 1, use: smelling-salts}
  war-paint: {name: War paint, weight: 1, use: war-paint}
  hare-tonic: {name: Hare tonic, kind: potion, weight: 1, use: hare-tonic}
  troll-broth: {name: Troll broth, kind: potion, weight: 3, use: troll-broth}
  stoneskin-philtre: {name: Stoneskin philtre, kind: potion, weight: 2, use: stoneskin-philtre}
  scroll-of-mending: {name: Scroll of mending, kind: scroll, weight: 1, use: scroll-of-mending, needs: {intellect: 1}}
  scroll-of-warding: {name: Scroll of warding, kind: scroll, weight: 1, use: scroll-of-warding, needs: {intellect: 1}}
  scroll-of-embers: {name: Scroll of embers, kind: scroll, weight: 1, use: scroll-of-embers, needs: {intellect: 1}}
  scroll-of-daring: {name: Scroll of daring, kind: scroll, weight: 1, use: scroll-of-daring, needs: {intellect: 1}}

abilities:
  field-dressing: {name: Field dressing, text: Heals 2d6+1 for you or a neighbour., target: ally, heal: 2d6+1}
  bitterleaf: {name: Bitterleaf, text: Two squares more speed for two turns., target: self, action: half, effects: [{status: hasted, turns: 2, amount: 2}]}
  herb-poultice: {name: Herb poultice, text: Mends 2 Life a turn for four turns., target: ally, effects: [{status: mending, turns: 4, amount: 2}]}
  whetstone: {name: Whetstone, text: Adds 8 ATTS for three turns., target: self, effects: [{status: inspired, turns: 3, amount: 8}]}
  smelling-salts: {name: Smelling salts, text: Heals 1d4 quickly. It can get a fallen friend up., target: ally, action: half, heal: 1d4}
  war-paint: {name: War paint, text: Adds 5 PROTS for four turns., target: self, effects: [{status: warded, turns: 4, amount: 5}]}
  hare-tonic: {name: Hare tonic, text: Four squares more speed for three turns., target: self, effects: [{status: hasted, turns: 3, amount: 4}]}
  troll-broth: {name: Troll broth, text: Mends 3 Life a turn for four turns., target: self, effects: [{status: mending, turns: 4, amount: 3}]}
  stoneskin-philtre: {name: Stoneskin philtre, text: Adds 12 PROTS for three turns., target: self, effects: [{status: warded, turns: 3, amount: 12}]}
  scroll-of-mending: {name: Scroll of mending, text: Heals 2d6+2 from four squares away., target: ally, range: 4, heal: 2d6+2}
  scroll-of-warding: {name: Scroll of warding, text: Adds 8 PROTS for three turns to an ally and those beside it., target: ally, range: 4, radius: 1, effects: [{status: warded, turns: 3, amount: 8}]}
  scroll-of-embers: {name: Scroll of embers, text: "Enchants your weapon or an ally's, for 2 more damage in four turns.", target: ally, action: half, range: 4, effects: [{status: enchanted, turns: 4, amount: 2}]}
  scroll-of-daring: {name: Scroll of daring, text: Adds 10 ATTS for two turns to an ally and those beside it., target: ally, range: 4, radius: 1, effects: [{status: inspired, turns: 2, amount: 10}]}

companions:
  dyke-hound: {name: Dyke hound, text: It goes for the ankles and never lets go., level: 3, race: Beast, size: small, armour: companion-pelt, main_hand: hound-fangs}
  marsh-harrier: {name: Marsh harrier, text: It strikes first and seldom misses., level: 4, race: Beast, size: small, traits: {agility: 6, vigilance: 4}, armour: companion-pelt, main_hand: harrier-talons}
  quarry-boar: {name: Quarry boar, text: It stands in the way and takes the blows., level: 6, race: Beast, traits: {toughness: 3, courage: 4}, armour: boar-bristles, main_hand: boar-tusks}
