format: 1
ruleset: d100

# What the vendors sell. Players own these, so no number here may fall.

weapons:
  boar-spear: {name: Boar spear, text: A pike's reach in one hand., damage: 1d6+3, tags: [piercing], range: 2, weight: 4, needs: {physique: 1}, perks: {poise: 20}}
  sling: {name: Sling, damage: 2d6+3, tags: [blunt, ranged], range: 6, weight: 1, perks: {longshot: 10}}
  throwing-axe: {name: Throwing axe, damage: 2d6+4, tags: [slashing, ranged], range: 4, weight: 3, perks: {ambush: 25}}
  quarterstaff: {name: Quarterstaff, text: Anybody can parry with it., damage: 2d6, tags: [blunt], hands: 2, atts: 5, weight: 4}
  flail: {name: Flail, text: Wild and heavy., damage: 2d6+3, tags: [blunt], atts: -12, weight: 6, needs: {physique: 2}, perks: {charge: 40}}
  crossbow: {name: Crossbow, text: Easy to aim and short in the throw., damage: 2d6+3, tags: [piercing, ranged], range: 6, hands: 2, atts: 10, weight: 7, perks: {poise: 7}}
  coil-rifle: {name: Coil rifle, text: 'It outranges any bow, and keeps its target out there.', advanced: true, damage: 2d6+5, tags: [storm, ranged], range: 11, hands: 2, weight: 8, needs: {intellect: 2, perception: 2}, perks: {longshot: 40, knockback: 1}}
  hatchet: {name: Hatchet, text: For the off hand., damage: 1d6+3, tags: [slashing], light: true, weight: 2, perks: {finisher: 15}}
  lash: {name: Lash, text: It stings from three squares away., damage: 1d6+3, tags: [slashing], range: 3, weight: 2, needs: {artistry: 2}, perks: {leech: 10}}
  greataxe: {name: Greataxe, text: A maul for those who fight cloth., damage: 3d6+1, tags: [slashing], hands: 2, atts: -10, weight: 12, needs: {physique: 3}, perks: {fury: 5}}
  rapier: {name: Rapier, damage: 2d6+3, tags: [piercing], atts: 5, weight: 2, needs: {artistry: 2}}
  trident: {name: Trident, text: Its barbs hold a foe back., damage: 2d6+1, tags: [piercing], range: 2, hands: 2, weight: 6, effects: [{status: slowed, turns: 1, amount: 2, difs: 55}], needs: {physique: 2}, perks: {leech: 10}}
  rime-wand: {name: Rime wand, text: It leaves a hand free for a shield., damage: 2d6+7, tags: [frost, magic], range: 4, weight: 1, effects: [{status: slowed, turns: 1, amount: 1, difs: 50}], needs: {intellect: 3}, perks: {leech: 55}}
  arc-blade: {name: Arc blade, text: It cuts by Intellect and not by Strength., advanced: true, damage: 2d6+6, tags: [storm, slashing, magic], atts: 15, weight: 3, needs: {intellect: 3}, perks: {leech: 45, cleave: 50}}
  yew-warbow: {name: Yew warbow, damage: 3d6+2, tags: [piercing, ranged], range: 8, hands: 2, made_for: light, weight: 3, needs: {perception: 2}, lent_to: {agility: 3}, atts: 1, perks: {poise: 20}}
  muster-pike: {name: Muster pike, damage: 2d6+1, tags: [piercing], range: 2, hands: 2, made_for: medium, weight: 9, needs: {physique: 2}, lent_to: {vigilance: 2}, atts: -3, perks: {ambush: 30}}
  cinder-staff: {name: Cinder staff, damage: 2d6+10, tags: [fire, magic], range: 5, hands: 2, made_for: cloth, weight: 4, needs: {intellect: 2}, lent_to: {intellect: 3}, atts: 5, perks: {fury: 15}}
  toad-hide-wraps: {name: Toad-hide wraps, damage: 3d6, tags: [blunt], made_for: cloth, weight: 1, needs: {fortitude: 2}, lent_to: {fortitude: 3}, perks: {finisher: 15}}
  roc-sinew-bow: {name: Roc-sinew bow, text: Strung with what held a wing on., damage: 3d6+2, tags: [piercing, ranged], range: 8, hands: 2, made_for: light, weight: 3, needs: {perception: 2}, lent_to: {agility: 3}, atts: 1, perks: {finisher: 55}}
  siege-maul: {name: Siege maul, text: It was made for gates. Take a run at them., damage: 3d6+1, tags: [blunt], hands: 2, atts: -12, made_for: medium, weight: 14, needs: {physique: 3}, lent_to: {strength: 3}, perks: {charge: 40}}
  officers-sabre: {name: Officer's sabre, text: The first cut is the one that is drilled., damage: 3d6, tags: [slashing], atts: 10, made_for: light, weight: 3, needs: {artistry: 2}, lent_to: {artistry: 3}, perks: {ambush: 65}}
  scouts-cestus: {name: Scout's cestus, text: 'For those who arrive first, and fast.', damage: 3d6+1, tags: [blunt], made_for: cloth, weight: 1, needs: {fortitude: 2}, lent_to: {fortitude: 3}, perks: {charge: 30}}
  tusk-pike: {name: Tusk pike, text: 'The boar was angriest at the end, and so is this.', damage: 2d6+2, tags: [piercing], range: 2, hands: 2, made_for: medium, weight: 9, needs: {physique: 2}, lent_to: {vigilance: 2}, atts: -3, perks: {fury: 25}}
  oathkeeper: {name: Oathkeeper, text: 'Choose your ground, and do not leave it.', damage: 2d6+4, tags: [slashing], weight: 4, needs: {physique: 1}, lent_to: {defense: 2}, perks: {poise: 40, first-strike: 1}}
  vanguards-lance: {name: Vanguard's lance, text: Whoever carries it is expected to go in first., damage: 2d6+6, tags: [piercing], range: 2, hands: 2, made_for: medium, weight: 9, needs: {physique: 2}, lent_to: {vigilance: 2}, atts: -3, perks: {charge: 50, first-strike: 1, momentum: 1}}
  chaplains-mace: {name: Chaplain's mace, text: 'It has a lamp in its head, which has never gone out.', damage: 2d6+1, tags: [blunt], weight: 5, needs: {physique: 1}, lent_to: {willpower: 2, charisma: 1}, perks: {poise: 25, regrowth: 2}}
  giants-thighbone: {name: Giant's thighbone, text: 'Get hurt, and then find a crowd.', damage: 3d6+4, tags: [blunt], hands: 2, atts: -12, made_for: medium, weight: 14, needs: {physique: 3}, lent_to: {strength: 3}, perks: {fury: 50, cleave: 50, momentum: 1}}
  adders-tongue: {name: Adder's tongue, text: 'It feeds its bearer, so keep cutting.', damage: 3d6, tags: [slashing], atts: 10, made_for: light, weight: 3, needs: {artistry: 2}, lent_to: {artistry: 3}, perks: {leech: 28, momentum: 1}}
  unbeatens-chains: {name: Unbeaten's chains, text: He never stayed down in them., damage: 3d6, tags: [blunt], made_for: cloth, weight: 1, needs: {fortitude: 2}, lent_to: {fortitude: 3}, perks: {fury: 5, last-stand: 10}}

armours:
  gambeson: {name: Gambeson, text: The most that cloth can do., type: cloth, bonus: 11, weight: 8, needs: {physique: 3}, perks: {dogged: 15}}
  brigandine: {name: Brigandine, text: Leather with iron sewn in., type: light, bonus: 3, weight: 16, needs: {physique: 3}, perks: {deflect: 25}}
  ring-vest: {name: Ring vest, text: Chain for those with no Physique., type: medium, bonus: -1, weight: 15, perks: {brace: 17}}
  half-plate: {name: Half plate, text: Plate for a slighter frame., type: heavy, bonus: -4, weight: 32, needs: {physique: 1}, perks: {deflect: 25}}
  signallers-robe: {name: Signaller's robe, type: cloth, weight: 3, lent_to: {intellect: 3}, bonus: 8, perks: {footwork: 15}}
  scale-hauberk: {name: Scale hauberk, text: 'Plant your feet, and it does the rest.', type: medium, weight: 25, needs: {physique: 1}, perks: {brace: 25}}
  sentrys-plate: {name: Sentry's plate, text: Sloped against whatever comes over the wall., type: heavy, weight: 50, needs: {physique: 2}, lent_to: {defense: 2}, bonus: 2, perks: {deflect: 50}}
  rangers-coat: {name: Ranger's coat, text: Never shoot twice from one place., type: light, weight: 10, lent_to: {agility: 3}, bonus: 5, perks: {footwork: 35}}
  drummers-jerkin: {name: Drummer's jerkin, text: It leaves the legs free., type: cloth, weight: 2, bonus: 11, needs: {fortitude: 2}, lent_to: {fortitude: 3}, perks: {footwork: 30}}
  flux-weave: {name: Flux weave, text: Its threads stiffen under a blow., advanced: true, type: cloth, bonus: 7, weight: 2, needs: {intellect: 4}, perks: {thorns: 15, deflect: 20}}
  servo-harness: {name: Servo harness, text: Plate that is worked by wit., advanced: true, type: heavy, bonus: 12, weight: 40, needs: {intellect: 3}, perks: {charge: 65, first-strike: 1}}
  rearguards-mail: {name: Rearguard's mail, text: 'The last company left it behind, still standing.', type: medium, weight: 25, needs: {physique: 1}, bonus: 1, perks: {dogged: 20, last-stand: 5}}
  reed-cloak: {name: Reed cloak, type: light, bonus: -2, weight: 6, needs: {perception: 2}}
  salt-mail: {name: Salt mail, type: medium, bonus: -1, weight: 24, needs: {fortitude: 2}}
  ash-habit: {name: Ash habit, type: cloth, weight: 3, needs: {wisdom: 2}}
  tide-silks: {name: Tide silks, type: light, weight: 5, needs: {artistry: 3}}
  encore-mail: {name: Encore mail, type: medium, weight: 24, needs: {physique: 2}}

guards:
  wicker-shield: {name: Wicker shield, type: shield, prots: 6, weight: 2, perks: {deflect: 25}}
  targe: {name: Targe, text: A kite shield's cover for the nimble., type: shield, prots: 3, weight: 4, needs: {artistry: 2}, perks: {footwork: 16}}
  duelling-cuffs: {name: Duelling cuffs, type: bracers, prots: 4, weight: 1, needs: {artistry: 3}, perks: {ambush: 20}}
  iron-vambraces: {name: Iron vambraces, type: bracers, prots: 1, weight: 4, needs: {fortitude: 3}, perks: {thorns: 10}}
  tower-shield: {name: Tower shield, text: A wall with a handle., type: shield, prots: 8, weight: 18, needs: {physique: 4}, perks: {brace: 25}}
  mirror-shield: {name: Mirror shield, text: The crowd pays to watch people hit themselves., type: shield, prots: 4, weight: 9, needs: {physique: 2}, lent_to: {defense: 2}, perks: {thorns: 20, deflect: 25}}
  reed-bracers: {name: Reed bracers, type: bracers, weight: 1}
  salt-shield: {name: Salt shield, type: shield, prots: 2, weight: 7, needs: {physique: 1}}
  ash-beads: {name: Ash beads, type: bracers, weight: 1}
  tide-ribbons: {name: Tide ribbons, type: bracers, weight: 1}
  encore-cuffs: {name: Encore cuffs, type: bracers, weight: 2}

sets:
  marsh-stalker: {name: Marsh Stalker, pieces: [reed-cloak, reed-bracers], prots: 8, perks: {longshot: 15}}
  salt-guard: {name: Salt Guard, pieces: [salt-mail, salt-shield], prots: 4, perks: {thorns: 12}}
  ash-pilgrim: {name: Ash Pilgrim, pieces: [ash-habit, ash-beads], prots: 9, perks: {fury: 30}}
  tide-dancer: {name: Tide Dancer, pieces: [tide-silks, tide-ribbons], prots: 4, perks: {footwork: 15, first-strike: 1, charge: 30}}
  encore: {name: Encore, pieces: [encore-mail, encore-cuffs], prots: 2, perks: {fury: 5, last-stand: 15}}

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
  scroll-of-daring: {name: Scroll of daring, kind: scroll, weight: 1, use: scroll-of-daring, needs: {intellect: 1}}
  scroll-of-embers: {name: Scroll of embers, kind: scroll, weight: 1, use: scroll-of-embers, needs: {intellect: 1}}

abilities:
  field-dressing: {name: Field dressing, text: For you or a neighbour., target: ally, heal: 2d6+3, action: half}
  bitterleaf: {name: Bitterleaf, text: Two squares more speed and 18 ATTS for three turns., target: self, action: half, effects: [{status: hasted, turns: 3, amount: 2}, {status: inspired, turns: 3, amount: 18}]}
  herb-poultice: {name: Herb poultice, text: Mends 3 Life a turn for four turns., target: ally, effects: [{status: mending, turns: 4, amount: 3}], action: half}
  whetstone: {name: Whetstone, text: Adds 13 ATTS for four turns., target: self, effects: [{status: inspired, turns: 4, amount: 13}], action: half}
  smelling-salts: {name: Smelling salts, text: It can get a fallen friend up., target: ally, action: half, heal: 1d4+8}
  war-paint: {name: War paint, text: Adds 8 PROTS for four turns., target: self, effects: [{status: warded, turns: 4, amount: 8}], action: half}
  hare-tonic: {name: Hare tonic, text: Four squares more speed and 18 PROTS for three turns., target: self, effects: [{status: hasted, turns: 3, amount: 4}, {status: warded, turns: 3, amount: 18}], action: half}
  troll-broth: {name: Troll broth, text: Mends 4 Life a turn for four turns., target: self, effects: [{status: mending, turns: 4, amount: 4}], action: half}
  stoneskin-philtre: {name: Stoneskin philtre, text: Adds 12 PROTS for three turns., target: self, effects: [{status: warded, turns: 3, amount: 12}], action: half}
  scroll-of-mending: {name: Scroll of mending, text: It works from four squares away., target: ally, range: 4, heal: 2d6+5, action: half}
  scroll-of-warding: {name: Scroll of warding, text: Adds 21 PROTS for three turns to an ally and those beside it., target: ally, range: 4, radius: 1, effects: [{status: warded, turns: 3, amount: 21}], action: half}
  scroll-of-daring: {name: Scroll of daring, text: Adds 14 ATTS for three turns to an ally and those beside it., target: ally, range: 4, radius: 1, effects: [{status: inspired, turns: 3, amount: 14}], action: half}
  scroll-of-embers: {name: Scroll of embers, text: 'Enchants your weapon or an ally''s, for 3 more damage in four turns.', target: ally, action: half, range: 4, effects: [{status: enchanted, turns: 4, amount: 3}]}
