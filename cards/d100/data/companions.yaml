format: 1
ruleset: d100

companions:
  dyke-hound: {name: Dyke hound, text: It goes for the ankles and never lets go., level: 3, race: Beast, size: small, armour: companion-pelt, main_hand: hound-fangs}
  marsh-harrier: {name: Marsh harrier, text: It strikes first and seldom misses., level: 4, race: Beast, size: small, traits: {agility: 6, vigilance: 4}, armour: companion-pelt, main_hand: harrier-talons}
  quarry-boar: {name: Quarry boar, text: It stands in the way and takes the blows., level: 6, race: Beast, traits: {toughness: 3, courage: 4}, armour: boar-bristles, main_hand: boar-tusks}

weapons:
  hound-fangs: {name: Fangs, damage: 1d6, tags: [piercing]}
  harrier-talons: {name: Talons, damage: 1d6, tags: [slashing], atts: 10}
  boar-tusks: {name: Tusks, damage: 1d6+1, tags: [blunt], atts: -10}

armours:
  companion-pelt: {name: Pelt, type: cloth}
  boar-bristles: {name: Bristles, type: light}
