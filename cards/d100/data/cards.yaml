format: 1
ruleset: d100

cards:
  gatewarden:
    name: Odile the Gatewarden
    text: Slow, and very hard to hurt. Taunt, guard, and stun whoever comes close.
    level: 3
    race: Human
    class: Knight
    rolls: {artistry: [3, 3, 4], fortitude: [5, 4, 5], intellect: [3, 2, 3], perception: [3, 3, 2], physique: [6, 6, 6], resilience: [4, 3, 3], wisdom: [5, 5, 4]}
    attributes: {artistry: 2, fortitude: 2, intellect: 1, perception: 1, physique: 2, resilience: 2, wisdom: 2}
    traits: {strength: 2, toughness: 2, defense: 2, courage: 2, constitution: 2, charisma: 2, willpower: 1, vigilance: 1, resistance: 2, spirit: 2, apex: 1}
    armour: plate
    main_hand: longsword
    off_hand: kite-shield
    abilities: [shield-bash, second-wind]

  quarryman:
    name: Hurn the Quarryman
    text: A goliath with a maul. Wade in, roar, and swing at everyone at once.
    level: 3
    race: Goliath
    class: Breaker
    size: goliath
    rolls: {artistry: [3, 3, 2], fortitude: [5, 5, 4], intellect: [2, 3, 3], perception: [3, 3, 3], physique: [6, 6, 5], resilience: [3, 4, 3], wisdom: [4, 4, 4]}
    attributes: {artistry: 1, fortitude: 2, intellect: 1, perception: 1, physique: 3, resilience: 1, wisdom: 2}
    traits: {strength: 3, toughness: 1, courage: 2, constitution: 2, willpower: 1, intuition: 1, resistance: 1, spirit: 1}
    resists: frost
    armour: chain-shirt
    main_hand: maul
    abilities: [whirl, war-cry]

  fowler:
    name: Wren the Fowler
    text: Small and sharp-eyed. Take aim from far off, and pin down whoever gives chase.
    level: 3
    race: Marshfolk
    class: Archer
    size: small
    rolls: {artistry: [4, 3, 3], fortitude: [3, 3, 2], intellect: [4, 4, 4], perception: [6, 5, 6], physique: [5, 6, 5], resilience: [2, 3, 3], wisdom: [4, 4, 5]}
    attributes: {artistry: 2, fortitude: 1, intellect: 2, perception: 3, physique: 3, resilience: 1, wisdom: 2}
    traits: {agility: 3, dexterity: 2, courage: 1, focus: 2, wit: 1, vigilance: 2, luck: 2, resistance: 1, spirit: 2, apex: 1}
    resists: storm
    armour: leathers
    main_hand: longbow
    abilities: [pinning-shot, volley]

  cardsharp:
    name: Ilse the Cardsharp
    text: Sabre, dagger and poison. Strike twice a turn, and trust to Luck.
    level: 3
    race: Human
    class: Duellist
    rolls: {artistry: [6, 6, 6], fortitude: [2, 3, 3], intellect: [3, 3, 3], perception: [6, 5, 5], physique: [4, 5, 4], resilience: [3, 2, 2], wisdom: [4, 3, 4]}
    attributes: {artistry: 3, fortitude: 1, intellect: 1, perception: 3, physique: 2, resilience: 1, wisdom: 2}
    traits: {dexterity: 2, deception: 2, agility: 2, strength: 1, courage: 1, wit: 1, luck: 3, resistance: 1, spirit: 1}
    resists: shadow
    armour: leathers
    main_hand: sabre
    off_hand: dagger
    abilities: [venom-cut, quicken]

  kilnwitch:
    name: Sabeth the Kilnwitch
    text: Small, with fire for crowds and frost for pursuers. Only a robe stands between her and the answer.
    level: 3
    race: Human
    class: Mage
    rolls: {artistry: [3, 3, 2], fortitude: [3, 2, 3], intellect: [6, 6, 6], perception: [4, 4, 3], physique: [3, 3, 3], resilience: [4, 4, 4], wisdom: [6, 5, 6]}
    attributes: {artistry: 1, fortitude: 1, intellect: 4, perception: 2, physique: 1, resilience: 2, wisdom: 2}
    traits: {dexterity: 1, courage: 1, willpower: 2, wit: 1, vigilance: 1, intuition: 1, agility: 1, toughness: 1, resistance: 2, spirit: 2, apex: 1, capacity: 1, knowledge: 1}
    armour: robe
    main_hand: ember-staff
    abilities: [fireburst, frost-fetter, thunderclap]
    size: small

  lamplighter:
    name: Tobin the Lamplighter
    text: A small healer in chain. Ward, mend, and get the fallen back on their feet.
    level: 3
    race: Marshfolk
    class: Cleric
    size: small
    rolls: {artistry: [4, 3, 4], fortitude: [4, 3, 3], intellect: [4, 4, 3], perception: [3, 2, 3], physique: [5, 4, 5], resilience: [3, 3, 4], wisdom: [6, 6, 6]}
    attributes: {artistry: 2, fortitude: 2, intellect: 2, perception: 1, physique: 2, resilience: 2, wisdom: 2}
    traits: {charisma: 2, courage: 2, willpower: 2, intuition: 1, strength: 2, toughness: 2, resistance: 2, spirit: 2, apex: 2, capacity: 1}
    resists: shadow
    armour: chain-shirt
    main_hand: mace
    off_hand: buckler
    abilities: [mend, lantern-ward, glare]

  ferryman:
    name: Big Maro the Ferryman
    text: A goliath Brawler, and the fastest thing on the sand. Sweep, grapple, punch.
    level: 3
    race: Goliath
    class: Brawler
    size: goliath
    rolls: {artistry: [3, 4, 3], fortitude: [5, 5, 5], intellect: [2, 3, 2], perception: [3, 3, 3], physique: [6, 6, 6], resilience: [3, 2, 3], wisdom: [4, 5, 4]}
    attributes: {artistry: 2, fortitude: 3, intellect: 1, perception: 1, physique: 3, resilience: 1, wisdom: 2}
    traits: {strength: 2, toughness: 2, dexterity: 2, courage: 1, constitution: 2, willpower: 1, vigilance: 1, resistance: 1, spirit: 2}
    resists: storm
    armour: pit-wraps
    main_hand: wrapped-fists
    bracers: bracers
    abilities: [haymaker, leg-sweep]

  sapper:
    name: Corvane the Sapper
    text: A veteran with a pike. Hold enemies two squares off, and find the gap in their armour.
    level: 3
    race: Human
    class: Soldier
    rolls: {artistry: [3, 2, 3], fortitude: [4, 4, 4], intellect: [3, 3, 3], perception: [4, 4, 4], physique: [5, 6, 5], resilience: [3, 3, 2], wisdom: [5, 5, 6]}
    attributes: {artistry: 1, fortitude: 2, intellect: 1, perception: 2, physique: 2, resilience: 1, wisdom: 2}
    traits: {dexterity: 1, courage: 2, constitution: 1, wit: 1, vigilance: 2, intuition: 1, strength: 2, toughness: 1, defense: 2, resistance: 1, spirit: 2, knowledge: 2}
    armour: chain-shirt
    main_hand: pike
    pack: [healing-draught]
    abilities: [gash]
