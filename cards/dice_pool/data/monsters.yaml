format: 1
ruleset: dice-pool

weapons:
  cutting-jaws: {name: Cutting jaws, damage: 50}
  cargo-claw: {name: Cargo claw, damage: 69, range: 2}
  static-lash: {name: Static lash, test: hack, damage: 33, pierce: 10, range: 5}
  stalker-blades: {name: Leg blades, damage: 44}
  hot-ladle: {name: Hot ladle, damage: 63, range: 2}
  nail-gun: {name: Nail gun, damage: 51, range: 4}
  sentry-cannon: {name: Sentry cannon, damage: 52, range: 9}

monsters:
  scrap-hound:
    difficulty: easy
    health: 79
    hunts: weakest
    areas: [{name: Pounce, shape: line, size: 6, harm: 18, push: 1}]
    sheet:
      name: Scrap hound
      text: Built to strip wrecks. It cannot tell that you are not one.
      actives: {strength: 9, agility: 9, vitality: 6, intelligence: 2, resolve: 2, instinct: 8}
      passives: {speed: 7, dexterity: 9, health: 1, toughness: 5, focus: 2, presence: 2, initiative: 4, wits: 4, carry: 2}
      weapon: cutting-jaws

  stray-loader:
    difficulty: normal
    health: 102
    areas: [{name: Dropped crate, shape: burst, harm: 22, range: 6}]
    sheet:
      name: Stray loader
      text: Its plating shrugs off two thirds of a hit. Analyze it, or strike together.
      actives: {strength: 12, agility: 8, vitality: 12, intelligence: 2, resolve: 4, instinct: 4}
      passives: {carry: 8, speed: 4, dexterity: 8, health: 8, toughness: 4, focus: 2, grit: 2, presence: 2, initiative: 2, wits: 2}
      weapon: cargo-claw

  relay-choir:
    difficulty: hard
    health: 180
    fear: 9
    hunts: strongest
    phases:
      - name: All channels open
        below: 50
        aura: 4
        areas: [{name: Feedback, shape: burst, harm: 18, lingers: 1, every: 2}]
    sheet:
      name: Relay choir
      text: A mast of dead radios that still talk, and hack whatever answers.
      actives: {strength: 6, agility: 9, vitality: 10, intelligence: 12, resolve: 8, instinct: 6}
      passives: {speed: 5, dexterity: 9, health: 7, toughness: 3, acuity: 5, focus: 7, grit: 3, presence: 5, initiative: 3, wits: 3, carry: 1}
      weapon: static-lash

  hull-crab:
    difficulty: easy
    health: 127
    areas: [{name: Vented steam, shape: around, harm: 15}]
    sheet:
      name: Hull crab
      text: A repair drone with a nail gun and a grudge.
      actives: {strength: 6, agility: 8, vitality: 6, intelligence: 2, resolve: 2, instinct: 4}
      passives: {carry: 4, speed: 2, dexterity: 8, health: 2, toughness: 4, focus: 2, presence: 2, initiative: 2, wits: 2}
      weapon: nail-gun

  duct-stalker:
    difficulty: normal
    health: 117
    hunts: furthest
    areas: [{name: Scuttle, shape: line, size: 7, harm: 18}]
    sheet:
      name: Duct stalker
      text: All legs. It crosses the floor in a breath, and has no shell to speak of.
      actives: {strength: 10, agility: 12, vitality: 6, intelligence: 2, resolve: 2, instinct: 8}
      passives: {speed: 8, dexterity: 10, endurance: 2, toughness: 4, focus: 2, presence: 2, initiative: 5, wits: 3, carry: 2, health: 2}
      weapon: stalker-blades

  sentry-gun:
    difficulty: normal
    health: 132
    hunts: strongest
    sheet:
      name: Sentry gun
      text: It crawls, and it sees the whole floor. Use the cover.
      actives: {strength: 6, agility: 12, vitality: 8, intelligence: 2, resolve: 2, instinct: 6}
      passives: {carry: 2, speed: 4, dexterity: 10, endurance: 2, health: 6, toughness: 2, focus: 2, presence: 2, initiative: 3, wits: 3}
      weapon: sentry-cannon

  smelter:
    difficulty: hard
    health: 116
    aura: 3
    areas: [{name: Poured slag, shape: burst, harm: 20, lingers: 2, range: 7}]
    sheet:
      name: Walking smelter
      text: It has left its rails, and it is still hot.
      actives: {strength: 12, agility: 10, vitality: 10, intelligence: 2, resolve: 4, instinct: 4}
      passives: {carry: 5, speed: 7, dexterity: 10, health: 7, toughness: 3, focus: 2, grit: 2, presence: 2, initiative: 2, wits: 2}
      weapon: hot-ladle
