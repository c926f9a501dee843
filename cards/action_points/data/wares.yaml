format: 1
ruleset: action-points

# What the vendors sell. Players own these, so no number here may fall.

weapons:
  cudgel: {name: Cudgel, ap: 5, damage: 1d6+1, adds: str, expt: 5, perks: {charge: 65}}
  sling: {name: Sling, ap: 6, damage: 1d4+3, range: 6, expt: 10, perks: {longshot: 25}}
  javelins: {name: Javelins, ap: 7, damage: 1d8+2, adds: str, range: 4, expt: 15, perks: {ambush: 15}}
  boar-spear: {name: Boar spear, ap: 6, damage: 1d8+1, adds: str, range: 2, expt: 15, perks: {poise: 12}}
  halberd: {name: Halberd, ap: 9, damage: 2d8+3, adds: str, range: 2, expt: 25, perks: {poise: 15}}
  windlass-crossbow: {name: Windlass crossbow, ap: 10, damage: 2d8+2, range: 9, expt: 25, perks: {longshot: 40}}
  sandbag: {name: Sandbag, text: Non-lethal., ap: 5, damage: 1d8+1, adds: str, harms: end, expt: 10, perks: {finisher: 10}}
  bolas: {name: Bolas, text: The target owes 4 AP., ap: 6, damage: 1d2+2, range: 5, staggers: 4, expt: 15, perks: {finisher: 18}}
  stiletto: {name: Stiletto, ap: 5, damage: 1d4, adds: dex, off: 1, expt: 15, perks: {finisher: 28}}
  blowpipe: {name: Blowpipe, text: Poisons for two turns., ap: 6, damage: 1d2+2, range: 5, effect: {status: poisoned, turns: 2, amount: 2}, expt: 15, perks: {leech: 18}}
  war-pick: {name: War pick, ap: 7, damage: 1d10+2, adds: str, staggers: 1, expt: 15, perks: {fury: 15}}
  maul: {name: Maul, ap: 11, damage: 3d6+6, adds: str, push: 1, expt: 20, perks: {fury: 25}}
  levy-bow: {name: Levy bow, ap: 6, damage: 1d8+1, range: 8, expt: 25, lent_to: {dex: 2, fort: 1}, perks: {poise: 10}}
  iron-shod-staff: {name: Iron-shod staff, text: Non-lethal., ap: 6, damage: 1d8+2, adds: str, harms: end, expt: 15, lent_to: {str: 1, dex: 1, fort: 1}, perks: {poise: 12}}
  bone-whistle: {name: Bone whistle, text: It goes against MD., ap: 6, damage: 1d6, adds: ego, mental: true, range: 8, expt: 25, lent_to: {ego: 3}, perks: {fury: 20}}
  eel-hook: {name: Eel hook, ap: 6, damage: 1d8+1, adds: str, range: 2, expt: 15, lent_to: {str: 1, dex: 1}, perks: {leech: 12}}
  fen-gas-flasks: {name: Fen-gas flasks, text: They poison for a turn., ap: 6, damage: 1d6+2, range: 5, effect: {status: poisoned, amount: 2}, expt: 15, lent_to: {con: 1, dex: 1}, perks: {finisher: 35}}
  watch-sword: {name: Watch sword, text: Made for standing in a doorway., ap: 6, damage: 1d8+2, adds: str, expt: 15, lent_to: {str: 1, con: 1}, perks: {poise: 33}}
  stilt-beak-foil: {name: Stilt-beak foil, text: It finds the wound that is already there., ap: 6, damage: 1d6+3, adds: str, expt: 15, lent_to: {dex: 1, fort: 2}, perks: {finisher: 25}}
  pioneers-axe: {name: Pioneer's axe, text: It clears the road at a run., ap: 8, damage: 2d8+9, adds: str, expt: 20, lent_to: {str: 2}, perks: {charge: 50}}
  thornwood-bow: {name: Thornwood bow, text: 'It is still alive, and it shares.', ap: 6, damage: 1d8+2, range: 8, expt: 25, lent_to: {dex: 2, fort: 1}, perks: {leech: 30}}
  wardens-clapper: {name: Warden's clapper, text: Non-lethal. It rings louder as you flag., ap: 6, damage: 1d8+3, adds: str, harms: end, expt: 15, lent_to: {str: 1, dex: 1, fort: 1}, perks: {fury: 20}}
  signal-horn: {name: Signal horn, text: 'It goes against MD, and carries.', ap: 6, damage: 1d6, adds: ego, mental: true, range: 8, expt: 25, lent_to: {ego: 3}, perks: {longshot: 40}}
  boarding-hook: {name: Boarding hook, text: The first pull is the one that counts., ap: 6, damage: 1d8+2, adds: str, range: 2, expt: 15, lent_to: {str: 1, dex: 1}, perks: {ambush: 35}}
  grenades: {name: Grenades, text: They poison for a turn. Throw them far., ap: 6, damage: 1d6+3, range: 5, effect: {status: poisoned, amount: 2}, expt: 15, lent_to: {con: 1, dex: 1}, perks: {longshot: 20}}
  millstone-hammer: {name: Millstone hammer, text: The target owes 1 AP., ap: 6, damage: 1d6+2, adds: str, staggers: 1, expt: 15, lent_to: {str: 2, con: 1}, perks: {finisher: 25}}
  wights-cleaver: {name: Wight's cleaver, text: 'Stand in the thick of it, and feed.', ap: 6, damage: 1d8+3, adds: str, expt: 15, lent_to: {str: 1, con: 1}, perks: {leech: 25, cleave: 50}}
  provosts-rapier: {name: Provost's rapier, text: It has never been second to anything., ap: 6, damage: 1d6+5, adds: str, expt: 15, lent_to: {dex: 1, fort: 2}, perks: {ambush: 50, first-strike: 1, momentum: 1}}
  mourners-axe: {name: Mourner's axe, text: Its last owner is not quite done with it., ap: 8, damage: 2d8+2, adds: str, expt: 20, lent_to: {str: 2}, perks: {fury: 47, last-stand: 5}}
  wall-bow: {name: Wall bow, text: It keeps them where you can see them., ap: 6, damage: 1d8+1, range: 8, expt: 25, lent_to: {dex: 2, fort: 1}, perks: {longshot: 50, knockback: 1}}
  colour-staff: {name: Colour staff, text: Non-lethal. The colours go first., ap: 6, damage: 1d8+3, adds: str, harms: end, expt: 15, lent_to: {str: 1, dex: 1, fort: 1}, perks: {poise: 30, first-strike: 1}}
  passing-bell: {name: Passing bell, text: It goes against MD. Each toll calls for another., ap: 6, damage: 1d6+1, adds: ego, mental: true, range: 8, expt: 25, lent_to: {ego: 3}, perks: {finisher: 35, momentum: 2, cleave: 30}}
  weir-harpoon: {name: Weir harpoon, text: 'What it takes, you keep.', ap: 6, damage: 1d8+3, adds: str, range: 2, expt: 15, lent_to: {str: 1, dex: 1}, perks: {leech: 35, feast: 20, momentum: 1}}
  bottled-plague: {name: Bottled plague, text: 'It poisons for a turn, and it splashes.', ap: 6, damage: 1d6+4, range: 5, effect: {status: poisoned, amount: 2}, expt: 15, lent_to: {con: 1, dex: 1}, perks: {fury: 30, cleave: 60}}
  armourers-sledge: {name: Armourer's sledge, text: The target owes 1 AP. Be there before they are ready., ap: 6, damage: 1d6+3, adds: str, staggers: 1, expt: 15, lent_to: {str: 2, con: 1}, perks: {charge: 40, first-strike: 1}}
  fen-cat-claws: {name: Fen-cat claws, text: They come back hungry., ap: 5, damage: 1d4+2, adds: dex, range: 3, expt: 20, lent_to: {dex: 2}, perks: {finisher: 35, momentum: 2, feast: 15}}

armours:
  padded-jack: {name: Padded jack, perks: {brace: 14}}
  runners-leathers: {name: Runner's leathers, perks: {footwork: 18}}
  pavise-coat: {name: Pavise coat, text: For the long walk towards the archers., perks: {deflect: 20, dogged: 25}}
  line-mail: {name: Line mail, text: Hold your place in the line., perks: {brace: 30}}
  rearguards-cuirass: {name: Rearguard's cuirass, text: 'The last company left it behind, still standing.', perks: {dogged: 25, last-stand: 5}}
  hedgehog-coat: {name: Hedgehog coat}
  high-wire-silks: {name: High-wire silks}
  spangled-coat: {name: Spangled coat}

charms:
  burr-brooch: {name: Burr brooch, perks: {thorns: 13}}
  openers-coin: {name: Opener's coin, perks: {ambush: 20}}
  underdogs-ribbon: {name: Underdog's ribbon, perks: {fury: 20}}
  hedgehog-collar: {name: Hedgehog collar}
  high-wire-sash: {name: High-wire sash}
  laurel-wreath: {name: Laurel wreath}

sets:
  hedgehog: {name: Hedgehog, pieces: [hedgehog-coat, hedgehog-collar], perks: {thorns: 35, brace: 15}}
  high-wire: {name: High Wire, pieces: [high-wire-silks, high-wire-sash], perks: {longshot: 53, footwork: 15}}
  top-of-the-bill: {name: Top of the Bill, pieces: [spangled-coat, laurel-wreath], perks: {fury: 15, last-stand: 10, first-strike: 1}}

items:
  smelling-salts: {name: Smelling salts, text: 'Heals 1d2+3, gives back 10 END, and wakes the knocked out.', target: ally, task: quick, refreshes: 10, heal: 1d2+3}
  trail-bread: {name: Trail bread, text: 'Heals 1d4, and gives back 16 END.', target: self, task: medium, refreshes: 16, heal: 1d4}
  dressing: {name: Dressing, text: Heals 1d6+2., target: ally, task: medium, heal: 1d6+2}
  snuff: {name: Snuff, text: +9 OFF for this turn., target: self, task: quick, effect: {status: emboldened, amount: 9}}
  war-paint: {name: War paint, text: +2 OFF for three turns., target: self, task: quick, effect: {status: emboldened, turns: 3, amount: 2}}
  bark-salve: {name: Bark salve, text: +4 DEF for three turns., target: ally, task: quick, effect: {status: guarded, turns: 3, amount: 4}}
  cordial: {name: Cordial, text: Heals 1d6., target: ally, task: quick, heal: 1d6}
  restorative: {name: Restorative, text: 'Heals 1d4+1, and gives back 8 END.', target: ally, task: quick, heal: 1d4+1, refreshes: 8}
