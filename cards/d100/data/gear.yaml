format: 1
ruleset: d100

weapons:
  dagger: {name: Dagger, damage: 1d6+2, tags: [piercing], light: true, made_for: light, weight: 1}
  sabre: {name: Sabre, damage: 3d6, tags: [slashing], atts: 10, made_for: light, weight: 3, needs: {artistry: 2}, lent_to: {artistry: 3}}
  longsword: {name: Longsword, damage: 2d6, tags: [slashing], weight: 4, needs: {physique: 1}}
  mace: {name: Mace, damage: 2d6, tags: [blunt], weight: 5, needs: {physique: 1}}
  pike: {name: Pike, damage: 2d6+1, tags: [piercing], range: 2, hands: 2, made_for: medium, weight: 9, needs: {physique: 2}, lent_to: {vigilance: 2}, atts: -3}
  maul: {name: Maul, damage: 3d6, tags: [blunt], hands: 2, atts: -12, made_for: medium, weight: 14, needs: {physique: 3}, lent_to: {strength: 3}}
  wrapped-fists: {name: Wrapped fists, damage: 3d6, tags: [blunt], made_for: cloth, weight: 1, needs: {fortitude: 2}, lent_to: {fortitude: 3}}
  longbow: {name: Longbow, damage: 3d6+2, tags: [piercing, ranged], range: 8, hands: 2, made_for: light, weight: 3, needs: {perception: 2}, lent_to: {agility: 2}, atts: 1}
  ember-staff: {name: Ember staff, damage: 2d6+8, tags: [fire, magic], range: 5, hands: 2, made_for: cloth, weight: 4, needs: {intellect: 2}, lent_to: {intellect: 3}, atts: 5}

armours:
  robe: {name: Robe, type: cloth, weight: 3}
  pit-wraps: {name: Pit wraps, type: cloth, weight: 2, bonus: 10, needs: {fortitude: 2}}
  leathers: {name: Leathers, type: light, weight: 10}
  chain-shirt: {name: Chain shirt, type: medium, weight: 25, needs: {physique: 1}}
  plate: {name: Plate, type: heavy, weight: 50, needs: {physique: 2}, lent_to: {defense: 2}}

guards:
  buckler: {name: Buckler, type: shield, prots: 2, weight: 3}
  kite-shield: {name: Kite shield, type: shield, prots: 3, weight: 9, needs: {physique: 2}}
  bracers: {name: Bracers, type: bracers, weight: 2}

items:
  healing-draught: {name: Healing draught, kind: potion, weight: 1, use: draught}
  # The Trials ban it. Seasons, and characters that were adopted with one, may still name it.
  siege-kit: {name: Siege kit, text: Rope and iron stakes that nobody can talk its owner out of., weight: 24}

sets:
  gate-watch: {name: Gate Watch, pieces: [plate, kite-shield], prots: 1}
