format: 1
ruleset: action-points

companions:
  fen-terrier: {name: Fen terrier, text: It goes for the ankles., level: 1, race: Beast, hero: false, size: small, bought: {hp: 3, ap: 4, end: 14, off: 2}, weapon: companion-teeth}
  toll-goose: {name: Toll goose, text: Nobody keeps their mind on a fight with it about., level: 3, race: Beast, hero: false, size: small, bought: {hp: 5, ap: 4, end: 14, off: 4, def: 1}, weapon: companion-beak}
  pack-mule: {name: Pack mule, text: 'It stands in the way, and kicks.', level: 6, race: Beast, hero: false, size: large, bought: {hp: 17, ap: 3, end: 24, off: 3}, weapon: companion-hooves}

weapons:
  companion-teeth: {name: Teeth, ap: 6, damage: 1d4}
  companion-beak: {name: Beak, ap: 6, damage: 1d4, staggers: 1}
  companion-hooves: {name: Hooves, ap: 6, damage: 1d6}
